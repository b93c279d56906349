import { useEffect, useRef, useState, useSyncExternalStore, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { ConsentData } from '../../../model/views/frame.ts';
import { island } from '../../ui/island.tsx';
import { Link } from '../../ui/Link.tsx';
import { listen } from '../../ui/listen.ts';
import { useShell } from '../../ui/shell-context.ts';
import { startTags, stopTags } from './google.ts';

const KEY = 'consent';
const DECLINED = 'declined';

/** Where storage is blocked, the answer lasts until the next full load. */
let unstored = '';

/** The ids that were agreed to, DECLINED, or nothing yet. */
function readAnswer(): string {
  try {
    return localStorage.getItem(KEY) ?? unstored;
  } catch {
    return unstored;
  }
}

function writeAnswer(answer: string): void {
  try {
    localStorage.setItem(KEY, answer);
  } catch {
    unstored = answer;
  }
  // The browser tells only the other tabs.
  dispatchEvent(new Event('storage'));
}

const follow = (notify: () => void): (() => void) => listen(window, { storage: notify, pageshow: notify });

export const Consent = island(function Consent(props: ConsentData & { className: string }): ReactNode {
  const { ids, title, question, accept, decline, settings, className } = props;
  const { privacy } = useShell().forms;
  const answer = useSyncExternalStore(follow, readAnswer, () => undefined);
  const [isReopened, setReopened] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const panel = useRef<HTMLElement>(null);
  // Agreeing to one tag is not agreeing to another that is added later.
  const agreed = ids.join();
  const isAsking = isReopened || (answer !== undefined && answer !== agreed && answer !== DECLINED);

  useEffect(() => {
    if (answer) (answer === agreed ? startTags : stopTags)(agreed.split(','));
  }, [answer, agreed]);

  function reopen(): void {
    flushSync(() => setReopened(true));
    panel.current?.focus();
  }

  function choose(choice: string): void {
    if (isReopened) opener.current?.focus();
    setReopened(false);
    writeAnswer(choice);
  }

  return (
    <>
      <button ref={opener} type="button" onClick={reopen} className={`needs-script ${className}`}>
        {settings}
      </button>
      {isAsking && (
        <section
          ref={panel}
          data-consent
          tabIndex={-1}
          aria-label={title}
          className="sheet fixed inset-x-3 bottom-[calc(var(--bar)+0.75rem)] z-25 grid max-w-sm gap-3 border-edge p-4 shadow-panel md:bottom-5 md:left-5"
        >
          <p>
            {`${question} `}
            <Link href={privacy.link} className="link whitespace-nowrap">
              {privacy.label}
            </Link>
          </p>
          <div className="grid grid-cols-2 gap-2">
            <button type="button" onClick={() => choose(DECLINED)} className="button button-outline min-h-11">
              {decline}
            </button>
            <button type="button" onClick={() => choose(agreed)} className="button button-outline min-h-11">
              {accept}
            </button>
          </div>
        </section>
      )}
    </>
  );
});
