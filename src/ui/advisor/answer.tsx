import type { ReactNode } from 'react';
import { AnswerText } from './AnswerText.tsx';
import { ask } from './ask.ts';

/** The part of the Advisor block that loads on first use. */
export const answerTo = async (question: string): Promise<ReactNode> => (
  <AnswerText {...await ask(question)} />
);
