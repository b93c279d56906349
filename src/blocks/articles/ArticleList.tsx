import { use, type ReactNode } from 'react';
import { HeadingLevel } from '../../web/ui/heading-level.tsx';
import type { BlockProps } from '../index.ts';
import { ArticleBrowser } from './ArticleBrowser.island.tsx';

export function ArticleList(props: BlockProps<'ArticleList'>): ReactNode {
  return <ArticleBrowser {...props} headingLevel={use(HeadingLevel)} />;
}
