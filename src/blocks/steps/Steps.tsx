import { cloneElement, useId, type ReactNode } from 'react';
import { stepAnchor } from '../../common/step-anchor.ts';
import { blocksIn } from '../../web/ui/grid.ts';
import { Heading } from '../../web/ui/heading-level.tsx';
import type { BlockProps } from '../index.ts';
import { StepTabs } from './StepTabs.island.tsx';

export function Steps({ children }: BlockProps<'Steps'>): ReactNode {
  return (
    <div className="@container">
      <ol className="grid auto-cols-fr [counter-reset:step] @4xl:grid-flow-col">{children}</ol>
    </div>
  );
}

type StepProps = BlockProps<'Step'> & { id?: string };

export function Step({ id, title, when, result, children }: StepProps): ReactNode {
  return (
    <li
      id={id}
      className="group relative flex min-w-0 flex-col gap-1.5 pb-6 pl-12 sm:gap-2 sm:pb-8 [counter-increment:step] last:pb-0 @4xl:pt-14 @4xl:pr-8 @4xl:pb-0 @4xl:pl-0"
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

export function Process({ children }: BlockProps<'Process'>): ReactNode {
  const items = blocksIn<StepProps>(children);
  const steps = items.map(({ props: { title, when, result, children } }) => ({
    title,
    anchor: stepAnchor(title),
    panel: (
      <div className="contents">
        <p className="label text-brand">{when}</p>
        <p className="text-figure font-semibold">{title}</p>
        <div className="flow grow text-lead text-muted">{children}</div>
        {result && <p className="total pb-2 text-h3 text-pen">{result}</p>}
      </div>
    ),
  }));

  return (
    <div className="relative">
      {/* Without scripts the panel cannot change, so the list shows at every width. */}
      {/* Otherwise it lies unseen over the panel, where a link to one of its steps still lands. */}
      <div className="inset-0 not-print:lg:in-data-theme:invisible not-print:lg:in-data-theme:absolute not-print:lg:in-data-theme:overflow-hidden">
        <Steps>{items.map((item) => cloneElement(item, { id: stepAnchor(item.props.title) }))}</Steps>
      </div>
      <StepTabs id={useId()} steps={steps} />
    </div>
  );
}
