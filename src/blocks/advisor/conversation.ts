import type { RepliesData } from '../../model/views/shell.ts';
import type { Conversation } from '../../web/ui/advisor/Actions.tsx';
import { ask } from '../../web/ui/advisor/ask.ts';
import type { Api } from '../../web/ui/api.ts';
import { keep } from '../../web/ui/kept.ts';

// It lives outside React, so that an answer still arrives after the visitor has left the page.
export const conversation = keep<Conversation>('advisor', { turns: [] }, ({ turns, start }) => ({
  start,
  turns: turns.filter(({ answer }) => answer?.sources),
}));

/** Adds a turn, which has no answer until one comes. False when it fails. */
export async function askNext(api: Api, replies: RepliesData, question: string): Promise<boolean> {
  const { turns, start } = conversation.get();
  // Trying again takes the place of the attempt that failed.
  const earlier = turns.filter((turn) => !turn.answer?.error || turn.question !== question);
  const sessionStart = (turns[0] && start) || Date.now();
  conversation.set({ start: sessionStart, turns: [...earlier, { question }] });
  const history = earlier.map((turn) => turn.question);
  const answer = await ask(api, replies, question, history, sessionStart);
  conversation.set({ turns: [...earlier, { question, answer }] });
  return !answer.error;
}
