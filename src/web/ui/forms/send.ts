import { postJson } from '../api.ts';

const TIMEOUT_MS = 20_000;

export interface SendFailure {
  /** None when the server was not reached. */
  status?: number;
  message?: string;
}

/** A UUID. `crypto.randomUUID` is missing on plain HTTP and from older phones. */
export const newId = (): string =>
  'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, () =>
    (Number(crypto.getRandomValues(new Uint8Array(1))[0]) % 16).toString(16),
  );

/** Resolves with nothing once the server has said that it stored the fields. */
export async function send(url: string, fields: object): Promise<SendFailure | undefined> {
  const reply = await postJson<{ ok: true }>(url, fields, TIMEOUT_MS);
  if (!reply) return {};
  const { response, body } = reply;
  if (response.ok) return body?.ok ? undefined : {};
  const message = body?.error?.message;
  return { status: response.status, message: typeof message === 'string' ? message : undefined };
}
