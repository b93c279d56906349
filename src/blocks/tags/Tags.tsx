import type { ReactNode } from 'react';
import { Link } from '../../web/ui/Link.tsx';
import type { BlockProps } from '../index.ts';

export const MOST_TAGS_ON_A_CARD = 3;

type TagsProps = BlockProps<'Tags'> & { limit?: number; links?: (string | undefined)[] };

export function Tags({ items, limit, links }: TagsProps): ReactNode {
  if (items.length === 0) return null;
  return (
    <ul className="flex flex-wrap gap-1.5">
      {items.slice(0, limit).map((item, index) => (
        <li key={index} className={links?.[index] ? undefined : 'tag'}>
          {links?.[index] ? (
            <Link
              href={links[index]}
              className="tag px-3 pt-1.5 pb-1 text-ink hover:border-ink pointer-coarse:pt-3 pointer-coarse:pb-2.5"
            >
              {item}
            </Link>
          ) : (
            item
          )}
        </li>
      ))}
    </ul>
  );
}
