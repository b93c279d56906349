import { definitionOf } from '../collections/index.ts';
import type { Page, Site } from '../site.ts';
import { linkAbout } from './link-about.ts';

/** A general page's title, such as About Us, is not something that a visitor asks about. */
const subjectOf = (page: Page): string | undefined =>
  page.fields.enquirySubject ?? (definitionOf(page).isGeneral ? undefined : page.fields.title);

/** The link as this page shows it. */
export const linkFrom = (page: Page, link: string, site: Site): string =>
  linkAbout(subjectOf(page), link, site);

/** The page, with the same done to each link in its body. */
export function withEnquiryLinks(page: Page, site: Site): Page {
  const links = Object.entries(page.links).map(([typed, link]) => [typed, linkFrom(page, link, site)]);
  return { ...page, links: Object.fromEntries(links) };
}
