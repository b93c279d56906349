import clsx from 'clsx';
import { ArrowRight } from 'lucide-react';
import {
  cloneElement,
  useEffect,
  useId,
  useRef,
  useState,
  type PropsWithChildren,
  type ReactNode,
} from 'react';
import { useLocation } from 'react-router-dom';
import { blocksIn } from '../../web/ui/grid.ts';
import { stepAnchor } from '../../common/step-anchor.ts';
import { moveBetweenTabs } from '../../web/ui/tab-keys.ts';
import type { StepProps } from './Step.tsx';
import { Steps } from './Steps.tsx';

export function Process({ children }: PropsWithChildren): ReactNode {
  const items = blocksIn<StepProps>(children).map((item) =>
    cloneElement(item, { id: stepAnchor(item.props.title) }),
  );
  const steps = items.map(({ props }) => props);
  const [selected, setSelected] = useState(0);
  const id = useId();
  const step = steps[selected];
  const tabs = useRef<HTMLDivElement>(null);

  // The search links to single steps.
  const { hash, key } = useLocation();
  const linked = steps.findIndex((each) => hash === `#${encodeURIComponent(each.id ?? '')}`);
  useEffect(() => {
    const tab = tabs.current?.querySelectorAll('button')[linked];
    tab?.click();
    tab?.focus({ preventScroll: true });
  }, [linked, key]);

  return (
    <div className="relative">
      <div className="needs-script hidden grid-cols-[5fr_7fr] gap-12 not-print:lg:grid">
        <div
          ref={tabs}
          role="tablist"
          aria-orientation="vertical"
          className="flex flex-col border-b border-rule"
        >
          {steps.map(({ title }, index) => (
            <button
              key={index}
              type="button"
              role="tab"
              id={`${id}-${index}`}
              aria-controls={id}
              aria-selected={index === selected}
              // A page that scrolls under a resting pointer must not change the step.
              onPointerMove={({ movementX, movementY }) => (movementX || movementY) && setSelected(index)}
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
      {/* Otherwise it lies unseen over the panel, where a link to one of its steps still lands. */}
      <div className="inset-0 not-print:lg:in-data-theme:invisible not-print:lg:in-data-theme:absolute not-print:lg:in-data-theme:overflow-hidden">
        <Steps>{items}</Steps>
      </div>
    </div>
  );
}
