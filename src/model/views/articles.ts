import type { PageOf, Site } from '../site.ts';
import type { ArticleCard, ArticleView, Views } from '../views.ts';
import { fill } from '../../common/fill.ts';
import { omit, pick } from '../../common/values.ts';
import { pagesOf } from './pages-of.ts';
import type { Unresolved } from './unresolved.ts';

type Article = PageOf<'articles'>;

const WORDS_A_MINUTE = 200;
const PAGE_SIZE = 9;
const MOST_FEATURED = 4;
const RELATED_COUNT = 3;
const ARTICLE_PAGE_TEXTS = ['parent', 'contents', 'relatedTitle', 'contactText', 'contact'] as const;

const dayFormat = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
export const formatDay = (day: string): string => dayFormat.format(new Date(day));

function readTime({ fields, words }: Article, template: string): string {
  const minutes = fields.readTime ?? Math.max(1, Math.round(words / WORDS_A_MINUTE));
  return fill(template, { minutes });
}

export function articleCard(article: Article, { data }: Site): Unresolved<ArticleCard> {
  const { fields, address } = article;
  const texts = data.texts.articles;
  return {
    address,
    ...pick(fields, 'title', 'excerpt', 'date', 'category', 'tags', 'image'),
    author: data.authors[fields.author]?.name ?? fields.author,
    dateText: formatDay(fields.date),
    readTime: readTime(article, texts.readTime),
    categoryLabel: texts.categories[fields.category].label,
  };
}

/** Shared tags count for more than a shared category; the newest wins a tie. */
function relatedArticles(article: Article, site: Site): Article[] {
  const tags = new Set(article.fields.tags.map((tag) => tag.toLowerCase()));
  const closeness = ({ fields }: Article): number =>
    2 * fields.tags.filter((tag) => tags.has(tag.toLowerCase())).length +
    Number(fields.category === article.fields.category);
  // By score, in place of sorting every article for every article.
  const closest: Article[][] = [];
  for (const other of pagesOf(site, 'articles'))
    if (other !== article) (closest[closeness(other)] ??= []).push(other);
  return closest
    .reverse()
    .flatMap((tied) => tied.slice(0, RELATED_COUNT))
    .slice(0, RELATED_COUNT);
}

export function articleView(article: Article, site: Site): Unresolved<ArticleView> {
  return {
    ...articleCard(article, site),
    imageAlt: article.fields.imageAlt,
    authorBio: site.data.authors[article.fields.author]?.bio,
    contents: article.headings
      .filter(({ depth, text }) => depth === 2 && text)
      .map((heading) => omit(heading, 'line')),
    related: relatedArticles(article, site).map((other) => articleCard(other, site)),
    texts: pick(site.data.texts.articles, ...ARTICLE_PAGE_TEXTS),
  };
}

export function articleListView(site: Site): Unresolved<Views['articles']> {
  const articles = pagesOf(site, 'articles');
  const texts = site.data.texts.articles;
  const cards = (some: Article[]): Unresolved<ArticleCard>[] =>
    some.map((article) => articleCard(article, site));
  return {
    firstPage: cards(articles.slice(0, PAGE_SIZE)),
    featured: cards(articles.filter(({ fields }) => fields.featured).slice(0, MOST_FEATURED)),
    total: articles.length,
    pageSize: PAGE_SIZE,
    categories: Object.entries(texts.categories).map(([id, button]) => ({ id, ...button })),
    texts: omit(texts, 'categories', ...ARTICLE_PAGE_TEXTS),
  };
}
