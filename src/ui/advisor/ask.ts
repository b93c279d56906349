import replies from 'site:replies';
import type { AdvisorRequest, Answer } from '../../schema/answers.ts';
import { postJson } from '../api.ts';
import { fill } from '../fill.ts';

/** A little longer than the server waits for the webhook. */
const TIMEOUT_MS = 30_000;

/** A refused question was too long or too soon, so the visitor will want to send it again. */
type Outcome = Answer & { isRefused?: boolean };

const failure = (message: string): Answer => ({ error: { message }, reply: '', sources: [], contact: true });

async function answerIn(response: Response): Promise<Outcome> {
  // A static host with no API behind it answers with a page.
  const body = ((await response.json().catch(() => undefined)) ?? {}) as Partial<Answer>;
  if (typeof body.reply === 'string') return { sources: [], ...body, reply: body.reply };
  if (body.error?.message) return { ...failure(body.error.message), isRefused: response.status < 500 };
  const { ok, status, statusText } = response;
  return failure(ok ? replies.errors.unexpected : fill(replies.errors.http, { status, statusText }));
}

/** Never rejects: a failure comes back as an answer with an error. */
export async function ask(message: string, sessionStart: number = Date.now()): Promise<Outcome> {
  const request: AdvisorRequest = {
    message,
    timestamp: new Date().toISOString(),
    session_id: String(sessionStart),
  };
  try {
    return await answerIn(await postJson('/api/advisor', request, AbortSignal.timeout(TIMEOUT_MS)));
  } catch (error) {
    console.error('The advisor could not be asked:', error);
    const { network, other } = replies.errors;
    return failure(fill(error instanceof TypeError ? network : other, { message: (error as Error).message }));
  }
}
