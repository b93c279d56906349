import type { Page, Site } from '../site.ts';
import type { HeadTag, LabelledLink, PageHead } from '../views.ts';
import { cardAddress } from '../addresses.ts';
import { startOfDay } from './start-of-day.ts';
import { scriptJson, structuredData } from './structured-data.ts';

/** What a page's social card says. */
export type CardWords = Record<'label' | 'title' | 'company' | 'tagline' | 'host', string>;

const meta = (name: string, content: string): HeadTag => ({ tag: 'meta', attributes: { name, content } });
const property = (name: string, content: string): HeadTag => ({
  tag: 'meta',
  attributes: { property: name, content },
});

export function descriptionOf(page: Page, { data }: Site): string {
  const fallback = page.collection === 'articles' ? page.fields.excerpt : page.fields.lead;
  return page.fields.description ?? fallback ?? data.company.tagline;
}

/** The few words that say what kind of page it is. */
export function labelOf(page: Page, { data: { texts, company } }: Site): string {
  if (page.collection === 'articles') return texts.articles.categories[page.fields.category].label;
  if (page.collection === 'pages') return page.fields.label ?? `${company.city}, ${company.country}`;
  return texts[page.collection === 'case-studies' ? 'caseStudies' : page.collection].label;
}

/** The listing that a page belongs to. */
export function parentOf({ collection }: Page, { data: { texts } }: Site): LabelledLink | undefined {
  return collection === 'pages'
    ? undefined
    : texts[collection === 'case-studies' ? 'caseStudies' : collection].parent;
}

export const canonicalOf = ({ address, fields }: Page, siteUrl: string): string =>
  new URL(fields.canonical ?? address, siteUrl).href;

export function cardWords(page: Page, site: Site, siteUrl: string): CardWords {
  const { name, tagline } = site.data.company;
  // The card already bears the company's name, which is most of the home page's title.
  const headline = page.address === '/' && 'heading' in page.fields ? page.fields.heading : undefined;
  const title = headline?.replaceAll('*', '') ?? page.fields.title;
  return { label: labelOf(page, site), title, company: name, tagline, host: new URL(siteUrl).host };
}

function fullTitle(title: string, { data: { company } }: Site): string {
  return title.includes(company.name) ? title : `${title} | ${company.name}`;
}

function articleTags(page: Page, timeZone: string): HeadTag[] {
  if (page.collection !== 'articles') return [property('og:type', 'website')];
  const { date, updated } = page.fields;
  return [
    property('og:type', 'article'),
    property('article:published_time', startOfDay(date, timeZone)),
    ...(updated ? [property('article:modified_time', startOfDay(updated, timeZone))] : []),
  ];
}

/** Only what differs between pages, because it travels in the page's chunk. The rest is in Document.tsx. */
export function pageHead(page: Page, site: Site, siteUrl: string): PageHead {
  const { title } = page.fields;
  const keywords = [
    ...new Set([...page.fields.keywords, ...('tags' in page.fields ? page.fields.tags : [])]),
  ];
  const description = descriptionOf(page, site);
  const url = canonicalOf(page, siteUrl);
  const image = new URL(cardAddress(page.address), siteUrl).href;
  const data = structuredData(page, site, { siteUrl, url, description, image, parent: parentOf(page, site) });
  return {
    title: fullTitle(title, site),
    tags: [
      meta('description', description),
      meta('keywords', (keywords.length > 0 ? keywords : [title]).join(', ')),
      { tag: 'link', attributes: { rel: 'canonical', href: url } },
      ...articleTags(page, site.data.company.timeZone),
      property('og:url', url),
      property('og:title', title),
      property('og:description', description),
      property('og:image', image),
      property('og:image:width', '1200'),
      property('og:image:height', '630'),
      property('og:image:alt', cardWords(page, site, siteUrl).title),
      meta('twitter:title', title),
      meta('twitter:description', description),
      meta('twitter:image', image),
      { tag: 'script', attributes: { type: 'application/ld+json' }, text: scriptJson(data) },
    ],
  };
}

export function notFoundHead(site: Site): PageHead {
  const { title, text } = site.data.texts.notFound;
  return { title: fullTitle(title, site), tags: [meta('description', text), meta('robots', 'noindex')] };
}
