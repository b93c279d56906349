import { cloneElement, useId, type PropsWithChildren, type ReactNode } from 'react';
import { stepAnchor } from '../../common/step-anchor.ts';
import { blocksIn } from '../../web/ui/grid.ts';
import type { StepProps } from './Step.tsx';
import { Steps } from './Steps.tsx';
import { StepTabs } from './StepTabs.island.tsx';

export function Process({ children }: PropsWithChildren): ReactNode {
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
