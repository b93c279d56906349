import type { Location } from 'react-router-dom';

export const readEntry = <Value>(name: string): Value | undefined => history.state?.[name];

/** Adds to the current history entry, unless it already belongs to a page that is still on its way. */
export function writeEntry({ pathname }: Location, name: string, value: unknown): void {
  if (pathname !== location.pathname) return;
  try {
    history.replaceState({ ...history.state, [name]: value }, '');
  } catch {
    // Safari refuses more than a hundred changes in quick succession.
  }
}
