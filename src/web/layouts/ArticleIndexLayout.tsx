import type { ReactNode } from 'react';
import { ArticleCards } from '../../blocks/articles/ArticleCards.tsx';
import { coverOf } from '../../blocks/articles/Cover.tsx';
import { CategoryLinks, PageLinks } from '../../blocks/articles/ListLinks.tsx';
import type { IndexView } from '../../model/collections/articles/index-pages.ts';
import { Band } from '../ui/Band.tsx';
import { Portrait } from '../ui/Portrait.tsx';
import { Trail } from './Trail.tsx';

/** The articles of a category, a tag or an author, or a later page of them all. */
export function ArticleIndexLayout({ view }: { view: IndexView }): ReactNode {
  const { parent, heading, lead, role, image, start, categories, articles, pager } = view;
  return (
    <>
      <Band className="border-t-0 max-md:[&>.wrap]:pt-9 [&>.wrap]:[--space:clamp(3rem,5vw,4.5rem)]">
        <Trail parent={parent} />
        <h1 className="mt-5 max-w-[22ch] text-title">{heading}</h1>
        <div className="mt-6 flex items-start gap-5">
          {image && <Portrait image={image} size={104} />}
          <div className="min-w-0 space-y-2">
            {role && <p className="label text-brand">{role}</p>}
            <p className="max-w-[56ch] text-lead text-muted">{lead}</p>
          </div>
        </div>
      </Band>
      <Band className="[&>.wrap]:[--space:3.5rem]">
        <CategoryLinks {...categories} current={start} />
        <ArticleCards articles={articles} coverOf={coverOf} />
        {pager && <PageLinks {...pager} />}
      </Band>
    </>
  );
}
