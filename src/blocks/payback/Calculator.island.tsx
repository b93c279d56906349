import clsx from 'clsx';
import type { ReactNode } from 'react';
import { island } from '../../web/ui/island.tsx';
import { PositionCurve } from './PositionCurve.tsx';
import type { Setup } from './entries.ts';
import { EntryRows } from './EntryRows.tsx';
import { NO_FIGURE, resultOf, type Verdict } from './result.ts';
import { Sharing } from './Sharing.tsx';
import { useEntries } from './use-entries.ts';
import { Working } from './Working.tsx';

const TONES: Partial<Record<Verdict, string>> = {
  atOnce: 'text-ok',
  good: 'text-ok',
  slow: 'text-ink',
  tooSlow: 'text-danger',
  never: 'text-danger',
};

export const Calculator = island(function Calculator(setup: Setup): ReactNode {
  const { form, result: words } = setup.words;
  const { entries, settled, change, root } = useEntries(setup);
  const [latest, spoken] = [resultOf(entries, setup), resultOf(settled, setup)];
  // A number that is half typed is not yet a mistake.
  const result = latest.verdict === 'fault' ? spoken : latest;

  return (
    <div
      ref={root}
      id={setup.id}
      role="group"
      aria-label={form.title}
      className="sheet p-4 sm:p-6 print:break-inside-avoid"
    >
      <p className="flex flex-wrap items-baseline justify-between gap-x-4 gap-y-1 pb-2">
        <span className="label text-brand">{form.title}</span>
        <span className="note text-muted">{result.source}</span>
      </p>
      <div className="grid-cols-2 grid-rows-[auto_auto_1fr] gap-x-[6%] @xl:grid">
        {/* In one column, the total stays in sight for as long as the boxes do. */}
        <div className="@xl:contents">
          <div className="sticky top-(--header) z-1 col-start-2 bg-sheet pt-2 @xl:static print:static">
            <p className="flex justify-between gap-4 pb-1 text-small font-medium">
              <span className="text-muted">{words.payback}</span>
              <span className={clsx('text-right', TONES[result.verdict] ?? 'text-muted')}>
                {result.title}
              </span>
            </p>
            <p className="total text-h2 text-pen">{result.total ?? NO_FIGURE}</p>
          </div>
          <div className="col-start-1 row-span-2 row-start-1">
            <EntryRows {...{ setup, entries, settled, change }} />
          </div>
        </div>
        <div className="col-start-2 row-span-2 row-start-2 space-y-4 py-4 @xl:pb-0">
          <p className="text-card">{result.text}</p>
          <PositionCurve result={result} words={words} />
          <Working result={result} words={words} />
        </div>
        <div className="col-start-1 row-start-3 @xl:pt-4">
          <Sharing setup={setup} entries={entries} />
        </div>
      </div>
      <p role="status" className="sr-only">
        {`${words.payback}: ${spoken.total ?? NO_FIGURE}. ${spoken.title}. ${spoken.text}`}
      </p>
    </div>
  );
});
