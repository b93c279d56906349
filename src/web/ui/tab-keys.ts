import type { KeyboardEvent } from 'react';

/** Arrow keys, Home and End for a vertical list of tabs. */
export function moveBetweenTabs(event: KeyboardEvent<HTMLElement>): void {
  const tabs = [...(event.currentTarget.parentElement?.children ?? [])] as HTMLElement[];
  const current = tabs.indexOf(event.currentTarget);
  const next = { ArrowDown: (current + 1) % tabs.length, ArrowUp: current - 1, Home: 0, End: -1 }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  tabs.at(next)?.focus();
}
