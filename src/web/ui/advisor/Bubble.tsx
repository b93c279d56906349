import clsx from 'clsx';
import { ArrowRight, CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { fill } from '../../../common/fill.ts';
import type { Answer } from '../../../model/answers.ts';
import type { RepliesData } from '../../../model/views/shell.ts';
import { MarkedLink } from '../Link.tsx';

interface BubbleProps {
  from: string;
  /** People write in ink, and the machine in blue. */
  isMachine?: boolean;
  children: ReactNode;
}

export function Bubble({ from, isMachine, children }: BubbleProps): ReactNode {
  return (
    <div
      className={clsx(
        'w-fit max-w-[94%] rounded-xl border bg-sheet px-4 pt-3 pb-2.5 text-card wrap-anywhere',
        isMachine
          ? 'rounded-bl-xs border-pen text-pen'
          : 'ml-auto rounded-br-xs border-rule whitespace-pre-line',
      )}
    >
      <p className="note mb-1 text-[0.6875rem] text-muted">{from}</p>
      {children}
    </div>
  );
}

/** An answer with its sources. It is only ever text, whoever wrote it. */
export function AnswerText({ replies, ...answer }: Answer & { replies: RepliesData }): ReactNode {
  const { error, reply, sources, label, language } = answer;
  const credits = sources.map(({ title }) => fill(replies.from, { source: title }));
  return (
    <div lang={language} className="space-y-2">
      {error && (
        <p className="flex gap-2 whitespace-pre-line text-danger">
          <CircleAlert size={18} className="mt-0.5 shrink-0" />
          <span className="min-w-0">{error.message}</span>
        </p>
      )}
      {reply
        .split('\n')
        .filter((line) => line.trim())
        .map((line, index) => (
          <p key={index} className={credits.includes(line) ? 'text-small text-muted' : 'whitespace-pre-wrap'}>
            {line}
          </p>
        ))}
      {label && <p className="text-small text-muted">{label}</p>}
      {sources.length > 0 && (
        <ul aria-label={replies.sources} className="pt-1">
          {sources.map(({ title, url }) => (
            <li key={url} className="border-t border-rule">
              <MarkedLink
                href={url}
                className="link flex items-center justify-between gap-3 pt-2 pb-1.5 text-small"
              >
                {title}
                <ArrowRight size={15} className="shrink-0" />
              </MarkedLink>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
