import type { KeyboardEvent } from 'react';

/** Enter sends, unless it starts a new line with Shift or confirms a word typed in another script. */
export function sendOnEnter(event: KeyboardEvent, send: () => unknown): void {
  if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
  event.preventDefault();
  send();
}
