import type { Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';

/** Ends a request with a status and a sentence that the caller may show. */
export function refuse(status: ContentfulStatusCode, message: string): never {
  throw new HTTPException(status, { message });
}

/** What the caller may know about a failure. An unexpected one is logged, and its details stay here. */
export function describeFailure(error: Error, c: Context): { status: ContentfulStatusCode; message: string } {
  if (error instanceof HTTPException) return { status: error.status, message: error.message };
  console.error(`${c.req.method} ${c.req.path} failed: ${error.stack}`);
  return { status: 500, message: 'Something went wrong on our side. Please try again.' };
}

export function replyWithError(error: Error, c: Context): Response {
  const { status, message } = describeFailure(error, c);
  return c.json({ error: { message } }, status);
}
