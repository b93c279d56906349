import clsx from 'clsx';
import { Check, ChevronUp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Findings } from '../open/checker.ts';
import { countOf, LinkedProblems, ProblemLine } from '../parts/ProblemLine.tsx';

interface TrayProps {
  findings: Findings;
  onShow(offset: number): void;
}

const BAR = 'flex min-h-11 items-center gap-2 px-4 pt-0.5 text-small font-medium md:px-6';

export function ProblemTray({ findings: { marks, elsewhere, isDrawn }, onShow }: TrayProps): ReactNode {
  const all = [...marks, ...elsewhere];
  const count = isDrawn === undefined ? 'Checking…' : countOf(all);
  const hasError = all.some(({ severity }) => severity === 'error');
  return (
    <section aria-label="Problems" className="row-start-4 border-t border-rule">
      <p role="status" className={all.length > 0 ? 'sr-only' : clsx(BAR, 'text-muted')}>
        {isDrawn && <Check size={18} className="text-ok" />}
        {count}
      </p>
      <details open hidden={all.length === 0} className="group">
        <summary className={clsx(BAR, 'justify-between -outline-offset-2', hasError && 'text-danger')}>
          {count}
          <ChevronUp size={18} className="group-open:rotate-180" />
        </summary>
        <ul className="max-h-[22dvh] divide-y divide-rule overflow-y-auto border-t border-rule px-4 md:px-6">
          {marks.map((mark, index) => (
            <ProblemLine key={index} {...mark}>
              <button className="button-small" onClick={() => onShow(mark.offset)}>
                Show
              </button>
              {mark.fix && (
                <button className="button-small" onClick={mark.fix}>
                  Fix
                </button>
              )}
            </ProblemLine>
          ))}
          <LinkedProblems problems={elsewhere} />
        </ul>
      </details>
    </section>
  );
}
