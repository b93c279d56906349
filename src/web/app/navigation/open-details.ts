import type { Location } from 'react-router-dom';
import { readEntry, writeEntry } from '../../ui/history-entry.ts';

const allDetails = (): HTMLDetailsElement[] => [
  ...document.querySelectorAll<HTMLDetailsElement>('main details'),
];

/** False when this history entry has no record that fits the page, which a publish may have changed. */
export function restoreOpenDetails(): boolean {
  const open = readEntry<boolean[]>('open');
  const details = allDetails();
  if (!open?.length || open.length !== details.length) return false;
  details.forEach((element, index) => (element.open = Boolean(open[index])));
  return true;
}

/** Opens the answer that a link points at or into. False when there is none. */
export function revealInDetails(anchor: Element | null): boolean {
  const details = anchor?.closest('details');
  if (!details) return false;
  details.open = true;
  revealInDetails(details.parentElement);
  return true;
}

/** Records which answers are open in the history entry, until the function that it returns is called. */
export function rememberOpenDetails(location: Location): () => void {
  function record(): void {
    const open = allDetails().map(({ open }) => open);
    if (open.length > 0) writeEntry(location, 'open', open);
  }
  record();
  addEventListener('toggle', record, true);
  return () => removeEventListener('toggle', record, true);
}
