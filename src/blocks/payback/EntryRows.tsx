import type { ReactNode } from 'react';
import { fill } from '../../common/fill.ts';
import { eachFigure, FIGURES, isMoney, LARGEST } from '../../common/payback-figures.ts';
import { FilterButtons } from '../../web/ui/FilterButtons.tsx';
import { exampleEntries, inCurrency, readEntries, type Entries, type Setup } from './entries.ts';
import { FigureBox } from './FigureBox.tsx';
import { formatsFor } from './formats.ts';

interface EntryRowsProps {
  setup: Setup;
  entries: Entries;
  settled: Entries;
  change(entries: Entries): void;
}

/** The visitor's side of the calculator. */
export function EntryRows({ setup, entries, settled, change }: EntryRowsProps): ReactNode {
  const { form, faults } = setup.words;
  const { currency, slowStart } = entries;
  const { number, symbol } = formatsFor(setup.language, currency);
  const [readings, settledReadings] = [readEntries(entries, setup), readEntries(settled, setup)];
  const currencies = [...new Set([...setup.currencies, currency])];
  const isBlank = FIGURES.every((name) => !entries[name]);

  return (
    // A control that takes the focus comes out from under the total.
    <div className="text-card **:scroll-mt-28">
      <div className="needs-script flex flex-wrap items-center gap-2 border-b border-rule py-2 text-small print:hidden">
        {currencies.length > 1 && (
          <FilterButtons
            label={form.currency}
            options={currencies.map((id) => ({ id, label: id }))}
            selected={currency}
            onSelect={(chosen) => change(inCurrency(entries, chosen, setup))}
          />
        )}
        <button
          type="button"
          className="link ml-auto min-h-11 min-w-11 text-right"
          onClick={() => change(isBlank ? exampleEntries(setup) : { ...entries, ...eachFigure(() => '') })}
        >
          {isBlank ? form.restore : form.clear}
        </button>
        {currency !== setup.example.currency && <p className="w-full text-muted">{form.notConverted}</p>}
      </div>
      {FIGURES.map((name) => {
        const { value, fault } = readings[name];
        // "1,5" is on its way to "1,50,000", so a fault waits for a pause.
        const shownFault = settledReadings[name].fault && fault;
        return (
          <FigureBox
            key={name}
            id={`${setup.id}-${name}`}
            name={name}
            label={form[name]}
            symbol={isMoney(name) ? symbol : undefined}
            text={entries[name]}
            tidied={value === undefined ? undefined : number(value)}
            fault={shownFault && fill(faults[shownFault], { largest: number(LARGEST[name]), currency })}
            onChange={(text) => change({ ...entries, [name]: text })}
          />
        );
      })}
      <label className="needs-script flex gap-3 border-b border-rule py-3">
        <input
          type="checkbox"
          name="slowStart"
          autoComplete="off"
          checked={slowStart}
          onChange={({ target }) => change({ ...entries, slowStart: target.checked })}
          className="tick-box"
        />
        {form.slowStart}
      </label>
      <noscript>
        {slowStart && <p className="pt-3">{form.slowStart}</p>}
        <p className="pt-3 text-small text-muted">{form.noScript}</p>
      </noscript>
    </div>
  );
}
