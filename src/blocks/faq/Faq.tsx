import type { ReactNode } from 'react';
import type { BlockProps } from '../index.ts';
import { Questions } from './Questions.island.tsx';

export function Faq({ questions, ...words }: BlockProps<'Faq'>): ReactNode {
  const answered = questions.map(({ answer, ...question }) => ({
    ...question,
    answer: <div className="flow pb-6 text-muted [--gap:1rem] max-sm:text-card sm:pr-10">{answer}</div>,
  }));
  return <Questions {...words} questions={answered} />;
}
