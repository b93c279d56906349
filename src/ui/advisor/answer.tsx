import type { ReactNode } from 'react';
import { AnswerText } from './AnswerText.tsx';
import { ask } from './ask.ts';

/** The part of the Advisor block that loads on first use. */
export async function answerTo(question: string): Promise<{ answer: ReactNode; isRefused?: boolean }> {
  const { isRefused, ...answer } = await ask(question);
  return { answer: <AnswerText {...answer} />, isRefused };
}
