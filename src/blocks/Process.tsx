import clsx from 'clsx';
import { ArrowRight } from 'lucide-react';
import { useId, useState, type PropsWithChildren, type ReactNode } from 'react';
import type { BlockProps } from '../schema/blocks/index.ts';
import { blocksIn } from '../ui/grid.ts';
import { moveBetweenTabs } from '../ui/tab-keys.ts';
import { Steps } from './Steps.tsx';

export function Process({ children }: PropsWithChildren): ReactNode {
  const steps = blocksIn<PropsWithChildren<BlockProps<'Step'>>>(children).map(({ props }) => props);
  const [selected, setSelected] = useState(0);
  const id = useId();
  const step = steps[selected];

  return (
    <div>
      <div className="needs-script hidden grid-cols-[5fr_7fr] gap-12 lg:grid">
        <div role="tablist" aria-orientation="vertical" className="flex flex-col border-b border-rule">
          {steps.map(({ title }, index) => (
            <button
              key={index}
              type="button"
              role="tab"
              id={`${id}-${index}`}
              aria-controls={id}
              aria-selected={index === selected}
              onPointerEnter={() => setSelected(index)}
              onFocus={() => setSelected(index)}
              onClick={() => setSelected(index)}
              onKeyDown={moveBetweenTabs}
              className="group flex grow items-center gap-6 border-t border-rule py-5 text-left text-muted aria-selected:text-ink"
            >
              <span aria-hidden className="note group-aria-selected:text-brand">
                {String(index + 1).padStart(2, '0')}
              </span>
              <span className="grow text-h3">{title}</span>
              <ArrowRight size={20} className={clsx('text-brand', index !== selected && 'invisible')} />
            </button>
          ))}
        </div>
        <div
          role="tabpanel"
          id={id}
          aria-labelledby={`${id}-${selected}`}
          tabIndex={0}
          className="sheet flex min-h-100 flex-col gap-4 p-10"
        >
          <p className="label text-brand">{step?.when}</p>
          <p className="text-figure font-semibold">{step?.title}</p>
          <div className="flow grow text-lead text-muted">{step?.children}</div>
          {step?.result && <p className="total pb-2 text-h3 text-pen">{step.result}</p>}
        </div>
      </div>
      {/* Without scripts the panel cannot change, so the list shows at every width. */}
      <div className="lg:in-data-theme:hidden">
        <Steps>{children}</Steps>
      </div>
    </div>
  );
}
