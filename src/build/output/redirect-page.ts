import { escapeUTF8 } from 'entities';
import type { Site } from '../../model/site.ts';

/** The same on every redirect page, so that the security policy needs one hash for them all. */
export const REDIRECT_SCRIPT =
  'location.replace(document.currentScript.dataset.to + location.search + location.hash)';

/** For a host that reads no redirect rules. The script keeps the query and the anchor, which a refresh drops. */
export function redirectPage(to: string, site: Site, siteUrl: string): string {
  const title = escapeUTF8(site.pages.find(({ address }) => address === to)?.fields.title ?? to);
  const target = escapeUTF8(to);
  return `<!doctype html>
<html lang="${site.data.company.language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${title}</title>
<link rel="canonical" href="${escapeUTF8(new URL(to, siteUrl).href)}">
<script data-to="${target}">${REDIRECT_SCRIPT}</script>
<noscript><meta http-equiv="refresh" content="0; url=${target}"></noscript>
<a href="${target}">${title}</a>
</html>
`;
}
