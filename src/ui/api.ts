/** The address of an API route, on this origin or at the API_URL of the build. */
export const apiUrl = (path: `/api/${string}`): string => `${import.meta.env.PUBLIC_ENV__API_URL}${path}`;

export function postJson(path: `/api/${string}`, body: unknown, signal?: AbortSignal): Promise<Response> {
  const headers = { 'Content-Type': 'application/json' };
  return fetch(apiUrl(path), { method: 'POST', headers, body: JSON.stringify(body), signal });
}
