import { omit } from '../../common/values.ts';
import { later } from '../../model/assets.ts';
import { articles } from '../../model/collections/article.ts';
import { articleCard } from '../../model/collections/articles/card.ts';
import { categoryLinks, pageLinks } from '../../model/collections/articles/index-pages.ts';
import { ARTICLES, PAGE_SIZE } from '../../model/collections/articles/lists.ts';
import { pagesOf } from '../../model/collections/pages-of.ts';
import { descriptionOf } from '../../model/views/head.ts';
import { compact } from '../compact.ts';
import { defineBlock, listed } from '../define.ts';

const MOST_FEATURED = 4;

export const ArticleList = defineBlock({
  description: 'The articles, with search, filter and pages.',
  props: { compact },
  example: '<ArticleList />',
  data(site) {
    const pages = pagesOf(site, articles);
    const cards = pages.map((article) => articleCard(article, site));
    const { categories, ...texts } = site.data.texts.articles;
    return {
      // Only the first page, so that the list's own page does not grow with the archive.
      firstPage: cards.slice(0, PAGE_SIZE),
      featured: cards.filter(({ featured }) => featured).slice(0, MOST_FEATURED),
      all: later('articles', cards),
      total: cards.length,
      pageSize: PAGE_SIZE,
      categories: Object.entries(categories).map(([id, { label, icon }]) => ({ id, label, icon })),
      links: {
        categories: categoryLinks(pages, site),
        pager: pageLinks(ARTICLES, 1, Math.ceil(cards.length / PAGE_SIZE), site),
      },
      texts: omit(
        texts,
        'parent',
        'lists',
        'contents',
        'relatedTitle',
        'contactText',
        'contact',
        'readTime',
        'headingLink',
      ),
    };
  },
  reads: {
    brings: (_data, site) =>
      listed(
        pagesOf(site, articles).map((page) => ({ ...page.fields, description: descriptionOf(page, site) })),
      ),
  },
});
