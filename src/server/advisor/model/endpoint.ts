import { z } from 'zod';
import { readCapped } from '../read-capped.ts';
import type { Message } from './prompt.ts';

export interface Endpoint {
  url: string;
  model?: string;
  key?: string;
  timeoutMs: number;
}

/** A failure is in our own words, for the log: the endpoint's may quote the key or the question. */
export type Completion = { text: string } | { failure: string };

/** A short answer, with room for a reasoning model to think first. */
const MOST_TOKENS = 2000;
/** Ollama and llama.cpp take these. */
const USUAL_OPTIONS = { max_tokens: MOST_TOKENS, temperature: 0.2 };
/** OpenAI's reasoning models refuse both of those with a 400. */
const STRICT_OPTIONS = { max_completion_tokens: MOST_TOKENS };
const FINISHED = ['stop', 'eos', 'end_turn'];

const ADVICE: Partial<Record<number, string>> = {
  400: ' Check ADVISOR_MODEL.',
  401: ' Check ADVISOR_MODEL_KEY.',
  403: ' Check ADVISOR_MODEL_KEY.',
  404: ' Check ADVISOR_MODEL_URL and ADVISOR_MODEL.',
};

const parts = z
  .array(z.object({ type: z.string(), text: z.string().optional() }))
  .transform((all) => all.map(({ type, text }) => (type === 'text' ? text : '')).join(''));
const choice = z.object({
  message: z.object({ content: z.union([z.string(), parts]).nullish() }),
  finish_reason: z.string().nullish(),
});
const completion = z.object({ choices: z.tuple([choice], z.unknown()) });

function completionIn(body: string): Completion {
  const [{ message, finish_reason }] = completion.parse(JSON.parse(body)).choices;
  return finish_reason && !FINISHED.includes(finish_reason)
    ? { failure: 'Its reply was cut off.' }
    : { text: message.content ?? '' };
}

function describe(error: Error): string {
  if (error.name === 'TimeoutError') return 'It took too long.';
  if (!(error instanceof TypeError)) return 'Its reply is too large, or is no chat completion.';
  const { code } = (error.cause ?? {}) as { code?: string };
  return `It cannot be reached${code ? ` (${code})` : ''}.`;
}

/** Calls an OpenAI-compatible /chat/completions. The function that it gives never rejects. */
export function chatWith({
  url,
  model,
  key,
  timeoutMs,
}: Endpoint): (messages: Message[]) => Promise<Completion> {
  let accepted: object = USUAL_OPTIONS;

  async function post(messages: Message[], options: object, signal: AbortSignal): Promise<Completion> {
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', ...(key && { Authorization: `Bearer ${key}` }) },
      body: JSON.stringify({ model, messages, stream: false, ...options }),
      // Following a redirect would hand the question, and perhaps the key, to wherever it points.
      redirect: 'manual',
      signal,
    });
    const { ok, status } = response;
    const body = await readCapped(response);
    if (ok) {
      accepted = options;
      return completionIn(body);
    }
    if (status === 400 && options === USUAL_OPTIONS && /max_tokens|temperature/.test(body))
      return post(messages, STRICT_OPTIONS, signal);
    return { failure: `It answered with status ${status}.${ADVICE[status] ?? ''}` };
  }

  return (messages) =>
    post(messages, accepted, AbortSignal.timeout(timeoutMs)).catch((error: Error) => ({
      failure: describe(error),
    }));
}
