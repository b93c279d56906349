import type { Page, Site } from '../site.ts';

/** A general page's title, such as About Us, is not something that a visitor asks about. */
const subjectOf = ({ collection, fields }: Page): string | undefined =>
  fields.enquirySubject ?? (collection === 'pages' ? undefined : fields.title);

/** The link as this page shows it: one that opens the contact page with no subject gets the page's own. */
export function linkFrom(page: Page, link: string, { data }: Site): string {
  const subject = subjectOf(page);
  const [, path, search, hash] = /^([^?#]*)([^#]*)(.*)$/.exec(link) ?? [];
  const query = new URLSearchParams(search);
  if (!subject || path !== data.texts.pricing.enquiryPage || query.has('subject')) return link;
  query.set('subject', subject);
  return `${path}?${query}${hash}`;
}

/** The page, with the same done to each link in its body. */
export function withEnquiryLinks(page: Page, site: Site): Page {
  const links = Object.entries(page.links).map(([typed, link]) => [typed, linkFrom(page, link, site)]);
  return { ...page, links: Object.fromEntries(links) };
}
