import clsx from 'clsx';
import { ArrowRight } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { moveBetweenTabs } from '../../web/ui/tab-keys.ts';
import { island } from '../../web/ui/island.tsx';

interface StepTabsProps {
  id: string;
  steps: { title: string; anchor: string; panel: ReactNode }[];
}

export const StepTabs = island(function StepTabs({ id, steps }: StepTabsProps): ReactNode {
  const [selected, setSelected] = useState(0);
  const tabs = useRef<HTMLDivElement>(null);

  // The search links to single steps.
  const { hash, key } = useLocation();
  const linked = steps.findIndex(({ anchor }) => hash === `#${encodeURIComponent(anchor)}`);
  useEffect(() => {
    const tab = tabs.current?.querySelectorAll('button')[linked];
    tab?.click();
    tab?.focus({ preventScroll: true });
  }, [linked, key]);

  return (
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
        {steps.map(({ panel }, index) => (
          <div key={index} hidden={index !== selected} className="contents">
            {panel}
          </div>
        ))}
      </div>
    </div>
  );
});
