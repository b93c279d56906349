import { postJson } from '../api.ts';

const TIMEOUT_MS = 20_000;

export interface SendFailure {
  /** None when the server was not reached. */
  status?: number;
  message?: string;
}

/** Resolves with nothing once the server has stored the fields. */
export async function send(
  path: '/api/contact' | '/api/newsletter',
  fields: object,
): Promise<SendFailure | undefined> {
  try {
    const response = await postJson(path, fields, AbortSignal.timeout(TIMEOUT_MS));
    // A page with status 200 comes from a static host or a Wi-Fi portal, and has stored nothing.
    if (response.ok) return response.headers.get('Content-Type')?.includes('html') ? {} : undefined;
    const message: unknown = (await response.json().catch(() => undefined))?.error?.message;
    return { status: response.status, message: typeof message === 'string' ? message : undefined };
  } catch {
    return {};
  }
}
