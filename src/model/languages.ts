import { hasPrefix, withPrefix } from '../common/languages.ts';
import { memoise } from '../common/values.ts';
import type { Language, Page, Site } from './site.ts';

/** The site in each of its languages, its own first. */
export const editionsOf = (site: Site): Site[] => [site, ...site.translations];

/** False for a page that a translated Site only lists and links to. */
export const isOwnPage = ({ address }: Pick<Page, 'address'>, { language }: Site): boolean =>
  hasPrefix(language.prefix, address);

/** The pages that are written in this Site's language. */
export const ownPages = memoise((site: Site): Page[] => site.pages.filter((page) => isOwnPage(page, site)));

export const ownListed = (site: Site): Page[] => site.listed.filter((page) => isOwnPage(page, site));

/** The language of an address. `languages` has the site's own first. */
export const languageAt = <One extends Pick<Language, 'prefix'>>(address: string, languages: One[]): One =>
  languages.findLast(({ prefix }) => hasPrefix(prefix, address)) ?? (languages[0] as One);

/** The part of a Site, or of a build's manifest, that is in the language of an address. */
export const editionAt = <Edition extends { language: Language }>(
  address: string,
  whole: Edition & { translations: Edition[] },
): Edition => whole.translations.find(({ language }) => hasPrefix(language.prefix, address)) ?? whole;

/** The address of its original, for a translation. */
const originalAddress = (address: string, languages: Pick<Language, 'prefix'>[]): string =>
  address.slice(languageAt(address, languages).prefix.length) || '/';

/** The same page in each language. It has no address in one that it is not translated into. */
export function versionsOf(address: string, { languages }: Site): { language: Language; address?: string }[] {
  const original = originalAddress(address, languages);
  return languages.map((language) => {
    const { prefix, translated } = language;
    return {
      language,
      address: !prefix || translated.includes(original) ? withPrefix(prefix, original) : undefined,
    };
  });
}
