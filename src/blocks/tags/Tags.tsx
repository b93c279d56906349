import type { ReactNode } from 'react';
import type { BlockProps } from '../index.ts';

export const MOST_TAGS_ON_A_CARD = 3;

export function Tags({ items, limit }: BlockProps<'Tags'> & { limit?: number }): ReactNode {
  if (items.length === 0) return null;
  return (
    <ul className="flex flex-wrap gap-1.5">
      {items.slice(0, limit).map((item, index) => (
        <li key={index} className="tag">
          {item}
        </li>
      ))}
    </ul>
  );
}
