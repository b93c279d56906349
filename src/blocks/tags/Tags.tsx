import type { ReactNode } from 'react';
import type { BlockProps } from '../index.ts';
import { TagList } from '../../web/ui/TagList.tsx';

export function Tags({ items }: BlockProps<'Tags'>): ReactNode {
  return <TagList items={items} />;
}
