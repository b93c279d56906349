import type { Page, Site } from '../../schema/site.ts';
import type { HeadTag, PageHead } from '../../schema/views.ts';

const meta = (name: string, content: string): HeadTag => ({ tag: 'meta', attributes: { name, content } });

export function descriptionOf(page: Page, { data }: Site): string {
  const fallback = page.collection === 'articles' ? page.fields.excerpt : page.fields.lead;
  return page.fields.description ?? fallback ?? data.company.tagline;
}

function fullTitle(title: string, { data: { company } }: Site): string {
  return title.includes(company.name) ? title : `${title} | ${company.name}`;
}

export function pageHead(page: Page, site: Site, siteUrl: string): PageHead {
  const { title, keywords, canonical = page.address } = page.fields;
  return {
    title: fullTitle(title, site),
    tags: [
      meta('description', descriptionOf(page, site)),
      ...(keywords.length > 0 ? [meta('keywords', keywords.join(', '))] : []),
      { tag: 'link', attributes: { rel: 'canonical', href: new URL(canonical, siteUrl).href } },
    ],
  };
}

export function notFoundHead(site: Site): PageHead {
  const { title, text } = site.data.texts.notFound;
  return { title: fullTitle(title, site), tags: [meta('description', text), meta('robots', 'noindex')] };
}
