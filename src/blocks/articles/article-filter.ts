import type { ArticleCard } from '../../model/collections/article.ts';

export interface ArticleFilter {
  query: string;
  category: string;
  page: number;
}

export const NO_FILTER: ArticleFilter = { query: '', category: 'all', page: 1 };

/** Anything unknown in the address counts as unset. */
export function readFilter(params: URLSearchParams, categories: string[]): ArticleFilter {
  const category = params.get('category') ?? '';
  return {
    query: params.get('q') ?? '',
    category: categories.includes(category) ? category : 'all',
    page: Math.max(1, Math.floor(Number(params.get('page'))) || 1),
  };
}

export const filterParams = ({ query, category, page }: ArticleFilter): Record<string, string> => ({
  q: query,
  category: category === 'all' ? '' : category,
  page: page > 1 ? String(page) : '',
});

export function matchingArticles(articles: ArticleCard[], { query, category }: ArticleFilter): ArticleCard[] {
  const wanted = query.trim().toLowerCase();
  return articles.filter(
    (article) =>
      (category === 'all' || article.category === category) &&
      [article.title, article.excerpt, ...article.tags].some((text) => text.toLowerCase().includes(wanted)),
  );
}
