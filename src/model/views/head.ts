import { scriptJson } from '../../common/script-json.ts';
import { cardAddress } from '../addresses.ts';
import { definitionOf, sharedWords } from '../collections/index.ts';
import type { LabelledLink } from '../fields.ts';
import { versionsOf } from '../languages.ts';
import type { Page, Site } from '../site.ts';
import { structuredData } from './structured-data.ts';

export interface HeadTag {
  tag: 'meta' | 'link' | 'script' | 'style' | 'template';
  attributes: Record<string, string>;
  text?: string;
}

export interface PageHead {
  title: string;
  tags: HeadTag[];
}

/** What a page's social card says. */
export type CardWords = Record<'label' | 'title' | 'company' | 'tagline' | 'host', string>;

const meta = (name: string, content: string): HeadTag => ({ tag: 'meta', attributes: { name, content } });
const property = (name: string, content: string): HeadTag => ({
  tag: 'meta',
  attributes: { property: name, content },
});

export function descriptionOf(page: Page, { data }: Site): string {
  const { describedBy = 'lead' } = definitionOf(page);
  return page.fields.description ?? page.fields[describedBy as 'lead'] ?? data.company.tagline;
}

/** The few words that say what kind of page it is. */
export const labelOf = (page: Page, site: Site): string =>
  definitionOf(page).label?.(page, site) ?? sharedWords(definitionOf(page), site.data).label ?? '';

/** The listing that a page belongs to. */
export const parentOf = (page: Page, { data }: Site): LabelledLink | undefined =>
  sharedWords(definitionOf(page), data).parent;

export const keywordsOf = (page: Page): string[] => [
  ...page.fields.keywords,
  ...(definitionOf(page).subjects?.(page) ?? []),
];

export const canonicalOf = ({ address, fields }: Page, siteUrl: string): string =>
  new URL(fields.canonical ?? address, siteUrl).href;

/** The page in each language, with the original for any other. None for a page that has one, or is not to be indexed. */
export function alternatesOf(page: Page, site: Site, siteUrl: string): { language: string; url: string }[] {
  const versions = versionsOf(page.address, site).flatMap(({ language, address }) =>
    address ? [{ language: language.code, url: new URL(address, siteUrl).href }] : [],
  );
  const [original, translation] = versions;
  const isIndexed =
    !page.fields.unlisted && canonicalOf(page, siteUrl) === new URL(page.address, siteUrl).href;
  return original && translation && isIndexed ? [...versions, { ...original, language: 'x-default' }] : [];
}

export function cardWords(page: Page, site: Site, siteUrl: string): CardWords {
  const { name, tagline } = site.data.company;
  // The card already bears the company's name, which is most of the home page's title.
  const headline = page.address === site.language.home ? page.fields.heading : undefined;
  const title = headline?.replaceAll('*', '') ?? page.fields.title;
  return { label: labelOf(page, site), title, company: name, tagline, host: new URL(siteUrl).host };
}

function fullTitle(title: string, { data: { company } }: Site): string {
  const { name, shortName = name } = company;
  return title.includes(name) || title.includes(shortName) ? title : `${title} | ${shortName}`;
}

/** Only what differs between pages, because it travels with each navigation. The rest is in Document.tsx. */
export function pageHead(page: Page, site: Site, siteUrl: string): PageHead {
  const { title } = page.fields;
  const keywords = [...new Set(keywordsOf(page))];
  const openGraph = definitionOf(page).openGraph?.(page, site) ?? { 'og:type': 'website' };
  const description = descriptionOf(page, site);
  const url = canonicalOf(page, siteUrl);
  const image = new URL(cardAddress(page.card ?? page.address), siteUrl).href;
  const data = structuredData(page, site, { siteUrl, url, description, image, parent: parentOf(page, site) });
  return {
    title: fullTitle(title, site),
    tags: [
      meta('description', description),
      ...(page.fields.unlisted ? [meta('robots', 'noindex')] : []),
      meta('keywords', (keywords.length > 0 ? keywords : [title]).join(', ')),
      { tag: 'link', attributes: { rel: 'canonical', href: url } },
      ...alternatesOf(page, site, siteUrl).map((link): HeadTag => ({
        tag: 'link',
        attributes: { rel: 'alternate', hrefLang: link.language, href: link.url },
      })),
      ...Object.entries(openGraph).flatMap(([name, content]) => (content ? property(name, content) : [])),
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
