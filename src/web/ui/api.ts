/** Where the API is, and the language in which it answers. The shell's data is one. */
export interface Api {
  apiUrl: string;
  translated?: { code: string };
}

/** The language goes in the query, because a form may have a field of that name. */
export function apiAddress(
  { apiUrl, translated }: Api,
  route: string,
  query?: Record<string, string>,
): string {
  const search = String(new URLSearchParams({ ...query, ...(translated && { language: translated.code }) }));
  return apiUrl + route + (search && `?${search}`);
}

interface ApiReply<Body> {
  response: Response;
  /** None when it is not JSON, as from a proxy, a Wi-Fi portal or a static host with no API. */
  body?: Partial<Body> & { error?: { message?: string } };
}

/** Gives nothing when the server cannot be reached, or has not answered in time. */
export async function callApi<Body>(
  url: string,
  timeoutMs: number,
  request?: RequestInit,
): Promise<ApiReply<Body> | undefined> {
  // AbortSignal.timeout is missing from older phones.
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), timeoutMs);
  try {
    const response = await fetch(url, { ...request, signal: controller.signal });
    return { response, body: await response.json().catch(() => undefined) };
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}

export function postJson<Body>(
  url: string,
  body: unknown,
  timeoutMs: number,
): Promise<ApiReply<Body> | undefined> {
  const headers = { 'Content-Type': 'application/json' };
  return callApi(url, timeoutMs, { method: 'POST', headers, body: JSON.stringify(body) });
}
