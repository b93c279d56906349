import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { BlockProps } from '../index.ts';
import { Marked } from '../../web/ui/Marked.tsx';

export function Message({ text, from, agent }: BlockProps<'Message'>): ReactNode {
  return (
    <div
      className={clsx(
        'sheet w-fit max-w-[88%] rounded-xl px-4 pt-3 pb-2.5 text-card leading-[1.35] on-card:max-w-[94%] on-card:px-3 on-card:pt-2 on-card:pb-1.5 on-card:text-[0.9375rem] on-card:leading-tight',
        agent ? 'ml-auto rounded-br-xs border-pen text-pen' : 'rounded-bl-xs',
      )}
    >
      {from && <p className="note mb-1 text-[0.6875rem] text-muted on-card:hidden">{from}</p>}
      <p>
        <Marked text={text} />
      </p>
    </div>
  );
}
