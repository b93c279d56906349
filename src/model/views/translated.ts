import { pick } from '../../common/values.ts';
import { brochureAddress } from '../addresses.ts';
import { isOwnPage, ownPages } from '../languages.ts';
import type { Site } from '../site.ts';

/** The brochures of untranslated pages that this language links to. The language of any other file is unknown. */
function untranslatedBrochures(site: Site): string[] {
  const linked = new Set([...ownPages(site), ...site.fragments].flatMap(({ links }) => Object.values(links)));
  return site.pages
    .filter((page) => !isOwnPage(page, site))
    .map(({ address }) => brochureAddress(address))
    .filter((address) => linked.has(address));
}

/** What the browser knows of a translated page's language. None in the site's own. */
export function translatedData(site: Site) {
  const { language, languages } = site;
  if (!language.prefix) return undefined;
  const pagesElsewhere = `(?!${language.prefix}([/?#]|$)|//|/api/)/[^.?#]*`;
  return {
    ...pick(language, 'code', 'prefix', 'home'),
    ...pick(language.words, 'mark', 'markName'),
    original: languages[0]?.code,
    /** A pattern for the links that get the mark. */
    marked: `^(${[pagesElsewhere, ...untranslatedBrochures(site)].join('|')})([?#]|$)`,
  };
}
