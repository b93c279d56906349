import type { PropsWithChildren, ReactNode } from 'react';
import type { BlockProps } from '../index.ts';
import { Heading } from '../../web/ui/heading-level.tsx';

export type StepProps = PropsWithChildren<BlockProps<'Step'> & { id?: string }>;

export function Step({ id, title, when, result, children }: StepProps): ReactNode {
  return (
    <li
      id={id}
      className="group relative flex min-w-0 flex-col gap-2 pb-8 pl-13 [counter-increment:step] last:pb-0 @4xl:pt-14 @4xl:pr-8 @4xl:pb-0 @4xl:pl-0"
    >
      <span className="note absolute top-0 left-0 grid size-9 place-items-center rounded-full border border-ink font-medium before:content-[counter(step)]" />
      <span className="absolute top-11 bottom-2 left-4.5 border-l-[1.5px] border-dashed border-brand group-last:hidden @4xl:inset-[1.125rem_0.75rem_auto_3rem] @4xl:border-t-[1.5px] @4xl:border-l-0" />
      <Heading className="pt-1.5 text-h3 @4xl:pt-0">{title}</Heading>
      {when && <p className="label text-brand">{when}</p>}
      <div className="flow grow text-card text-muted [--gap:0.75rem]">{children}</div>
      {result && <p className="note mt-1 font-medium text-pen">{result}</p>}
    </li>
  );
}
