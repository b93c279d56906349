import { partsOfLink } from '../../common/link-parts.ts';
import type { Site } from '../site.ts';

/** A link that opens the contact page with no subject gets this one. */
export function linkAbout(subject: string | undefined, link: string, { data }: Site): string {
  const { path, query: search, hash } = partsOfLink(link);
  const query = new URLSearchParams(search);
  if (!subject || path !== data.texts.pricing.enquiryPage || query.has('subject')) return link;
  query.set('subject', subject);
  return `${path}?${query}${hash}`;
}
