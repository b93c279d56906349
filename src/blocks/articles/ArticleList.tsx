import { use, type ReactNode } from 'react';
import { omit } from '../../common/values.ts';
import { HeadingLevel } from '../../web/ui/heading-level.tsx';
import type { BlockProps } from '../index.ts';
import { ArticleBrowser } from './ArticleBrowser.island.tsx';
import { coverOf } from './Cover.tsx';
import { CategoryLinks, PageLinks } from './ListLinks.tsx';

export function ArticleList({ links, firstPage, featured, ...props }: BlockProps<'ArticleList'>): ReactNode {
  // These covers travel as HTML, so their parts need not travel as well.
  const covers = Object.fromEntries([...featured, ...firstPage].map((card) => [card.address, coverOf(card)]));
  const withoutCovers = (cards: typeof featured) => cards.map((card) => omit(card, 'cover', 'image'));
  return (
    <div>
      <noscript>
        <CategoryLinks {...links.categories} />
      </noscript>
      <ArticleBrowser
        {...props}
        firstPage={withoutCovers(firstPage)}
        featured={withoutCovers(featured)}
        covers={covers}
        headingLevel={use(HeadingLevel)}
      />
      {links.pager && (
        <noscript>
          <PageLinks {...links.pager} />
        </noscript>
      )}
    </div>
  );
}
