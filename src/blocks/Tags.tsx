import type { ReactNode } from 'react';
import type { BlockProps } from '../schema/blocks/index.ts';
import { TagList } from '../ui/TagList.tsx';

export function Tags({ items }: BlockProps<'Tags'>): ReactNode {
  return <TagList items={items} />;
}
