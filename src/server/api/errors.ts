import type { Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { OUR_FAULT } from '../../model/data/forms.ts';
import { DatabaseFault } from '../store/faults.ts';

/** Answers a failure with a page in place of JSON, for the requests that need one. */
export type ErrorPage = (c: Context, failure: HTTPException) => Promise<Response | undefined>;

/** Ends a request with a status, a sentence that the caller may show, and the field to correct if there is one. */
export function refuse(status: ContentfulStatusCode, message: string, field?: string): never {
  throw new HTTPException(status, { message, cause: field });
}

/** What the caller may know about a failure. An unexpected one is logged, and the caller gets only `message`. */
export function publicFailure(error: Error, c: Context, message = OUR_FAULT): HTTPException {
  if (error instanceof HTTPException) return error;
  const isOfDatabase = error instanceof DatabaseFault;
  console.error(`${c.req.method} ${c.req.path} failed: ${isOfDatabase ? error.message : error.stack}`);
  return new HTTPException(isOfDatabase ? 503 : 500, { message });
}
