import type { KeyboardEvent } from 'react';
import { fill } from '../../../common/fill.ts';
import type { AdvisorRequest, Answer, LONGEST_QUESTION } from '../../../model/answers.ts';
import type { RepliesData } from '../../../model/views/shell.ts';
import { apiAddress, postJson, type Api } from '../api.ts';

/** A little longer than the server waits for the webhook. */
const TIMEOUT_MS = 30_000;
const MOST_EARLIER = 10;
const LONGEST: typeof LONGEST_QUESTION = 2000;

const failure = (message: string): Answer => ({ error: { message }, reply: '', sources: [], contact: true });

/** Never rejects: a failure comes back as an answer with an error. */
export async function ask(
  api: Api,
  { errors }: RepliesData,
  message: string,
  earlier: string[],
  sessionStart: number,
): Promise<Answer> {
  const request: AdvisorRequest = {
    message,
    // A question that was refused as too long would have every later one refused too.
    history: earlier
      .filter((text) => Math.max(text.length, text.normalize('NFKC').length) <= LONGEST)
      .slice(-MOST_EARLIER),
    timestamp: new Date().toISOString(),
    session_id: String(sessionStart),
  };
  const result = await postJson<Answer>(apiAddress(api, '/api/advisor'), request, TIMEOUT_MS);
  if (!result) return failure(errors.unreachable);
  const { body, response } = result;
  if (typeof body?.reply === 'string') return { sources: [], ...body, reply: body.reply };
  if (body?.error?.message) return failure(body.error.message);
  const { ok, status, statusText } = response;
  if (ok) return failure(errors.unexpected);
  // These are a proxy's way of saying that our server is down.
  const isDown = status >= 502 && status <= 504;
  return failure(isDown ? errors.unreachable : fill(errors.http, { status, statusText }));
}

/** Enter sends, unless it starts a new line with Shift or confirms a word typed in another script. */
export function sendOnEnter(event: KeyboardEvent, send: () => unknown): void {
  if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
  event.preventDefault();
  send();
}
