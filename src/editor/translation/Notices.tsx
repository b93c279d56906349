import clsx from 'clsx';
import { Bot, ChevronRight } from 'lucide-react';
import { useState, type MouseEvent, type ReactNode } from 'react';
import type { Standing } from '../../model/editor/preview.ts';
import { Changes } from './Changes.tsx';

type Edit = () => void;

interface NoticesProps {
  standing: Standing<Edit>;
  /** The original shares a phone's screen, which leaves room only for what is urgent. */
  isCramped: boolean;
}

/** The button goes with its notice. The focus needs another place, and a double press would end on the next button. */
const pressing =
  (edit: Edit) =>
  ({ detail }: MouseEvent): void => {
    if (detail > 1) return;
    edit();
    document.querySelector<HTMLElement>('[aria-label=View] [aria-selected=true]')?.focus();
  };

/** What stands between a translation and being trusted. Each button makes one edit, which can be undone. */
export function Notices({ standing, isCramped }: NoticesProps): ReactNode {
  const { markingCurrent, markingRead } = standing;
  const [showsChanges, setShowsChanges] = useState(innerWidth >= 1024);
  return (
    <>
      <p role="status" className="sr-only">
        {markingCurrent ? 'The original has changed.' : 'The original has not changed.'}
      </p>
      {markingCurrent && (
        <>
          <div className="translation-notice bg-haldi text-on-haldi">
            <button
              aria-expanded={showsChanges}
              className="group flex min-h-11 grow items-center gap-1.5 text-left font-medium -outline-offset-2 outline-current"
              onClick={() => setShowsChanges(!showsChanges)}
            >
              <ChevronRight size={18} className="shrink-0 group-aria-expanded:rotate-90" />
              <span className="pt-0.5 underline decoration-1 underline-offset-4">
                The original has changed
              </span>
            </button>
            <button className="notice-button outline-current" onClick={pressing(markingCurrent)}>
              Mark as current
            </button>
          </div>
          {showsChanges && <Changes {...standing} />}
        </>
      )}
      {markingRead && (
        <div className={clsx('translation-notice', isCramped && 'max-md:hidden')}>
          <p className="flex grow items-center gap-1.5 text-pen">
            <Bot size={18} className="shrink-0" />
            <span className="pt-0.5">Translated by a model</span>
          </p>
          <button
            title="Press this once a native speaker has read it"
            className="notice-button border-edge"
            onClick={pressing(markingRead)}
          >
            Mark as read
          </button>
        </div>
      )}
    </>
  );
}
