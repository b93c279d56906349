import type { ReactNode } from 'react';

/** Text in which ==these words== are highlighted. */
export function Marked({ text }: { text: string }): ReactNode {
  return text.split(/==(.+?)==/).map((part, index) => (index % 2 ? <mark key={index}>{part}</mark> : part));
}
