import { escapeUTF8 } from 'entities';
import { Feed } from 'feed';
import { DomUtils, parseDocument } from 'htmlparser2';
import { dayOf, definitionOf } from '../../model/collections/index.ts';
import { isOwnPage } from '../../model/languages.ts';
import type { Page, Site } from '../../model/site.ts';
import { startOfDay } from '../../model/views/start-of-day.ts';

/** Readers fetch the whole feed many times a day, so it holds only the newest articles. */
const FEED_LENGTH = 50;
const KEPT_ATTRIBUTES = 'href src alt id title width height colspan start type checked disabled'.split(' ');
const DROPPED_ELEMENTS = ['svg', 'source', 'button', 'form', 'script'];

/** XML has no way to write most control characters, and xml-js escapes only the first "]]>" of a text. */
const forXml = (text: string): string =>
  text.replace(/[^\t\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu, '').replaceAll(']]>', ']] >');

/** The body of a rendered article as plain HTML, with absolute links. */
export function articleHtml(pageHtml: string, url: string): string {
  const isBody = ({ attribs }: { attribs: Record<string, string> }): boolean =>
    'data-article-body' in attribs;
  const body = DomUtils.findOne(isBody, parseDocument(pageHtml).children);
  if (!body) throw new Error(`${url} has no element marked data-article-body, which the feed is made from.`);

  for (const element of DomUtils.findAll(() => true, body.children)) {
    const { name, attribs, children } = element;
    const isEmptyLink = name === 'a' && children.length === 0;
    const isLeftOut = 'data-not-in-feed' in attribs || attribs['aria-hidden'] === 'true';
    if (DROPPED_ELEMENTS.includes(name) || isEmptyLink || isLeftOut) DomUtils.removeElement(element);
    // A chart is nothing without its styles, so its words stand for it.
    if (attribs.role === 'img')
      element.children = parseDocument(escapeUTF8(attribs['aria-label'] ?? '')).children;
    const kept = Object.entries(attribs).filter(([attribute]) => KEPT_ATTRIBUTES.includes(attribute));
    element.attribs = Object.fromEntries(
      kept.map(([attribute, value]) => {
        const isLink = (attribute === 'href' || attribute === 'src') && URL.canParse(value, url);
        return [attribute, isLink ? new URL(value, url).href : value];
      }),
    );
  }
  return DomUtils.getInnerHTML(body, { encodeEntities: 'utf8' });
}

const feedPages = (site: Site): Page[] =>
  site.listed.filter((page) => definitionOf(page).feed).slice(0, FEED_LENGTH);

export const feedAddress = ({ language }: Site): string => `${language.prefix}/rss.xml`;

/** RSS 2.0 with the full text, taken from each article as it was rendered. */
export function feedOf(site: Site, siteUrl: string, htmlOf: (address: string) => string): string {
  const { company } = site.data;
  const articles = feedPages(site);
  const newest = articles
    .map((page) => page.fields.updated ?? dayOf(page))
    .sort()
    .at(-1);
  const feed = new Feed({
    title: forXml(company.name),
    description: forXml(company.tagline),
    link: new URL(site.language.home, siteUrl).href,
    language: company.language,
    feedLinks: { rss: new URL(feedAddress(site), siteUrl).href },
    updated: newest ? new Date(startOfDay(newest, company.timeZone)) : undefined,
    generator: false,
  });
  for (const page of articles) {
    const { address, fields } = page;
    const {
      summary = '',
      author = company.name,
      categories = [],
    } = definitionOf(page).feed?.(page, site) ?? {};
    const link = new URL(address, siteUrl).href;
    feed.addItem({
      link,
      title: forXml(fields.title),
      date: new Date(startOfDay(dayOf(page) ?? '', company.timeZone)),
      description: forXml(escapeUTF8(summary)),
      // In another language's feed, an article that is not translated has only its card.
      content: isOwnPage(page, site) ? forXml(articleHtml(htmlOf(address), link)) : undefined,
      // RSS names an author by an address, with the name after it.
      author: [{ email: company.email, name: forXml(author) }],
      category: categories.map((name) => ({ name: forXml(name) })),
    });
  }
  return feed.rss2();
}
