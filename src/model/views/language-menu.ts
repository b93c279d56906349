import { pick } from '../../common/values.ts';
import { versionsOf } from '../languages.ts';
import type { Language, Site } from '../site.ts';

export interface LanguageChoice extends Pick<Language, 'code' | 'name'> {
  isPresent: boolean;
  /** The same page in this language. */
  address?: string;
  /** Failing that, its home page, if it has one. */
  home?: string;
  /** What it says when the page is not translated. */
  words?: Pick<Language['words'], 'untranslated' | 'home'>;
}

export interface LanguageMenuData {
  label: string;
  choices: LanguageChoice[];
}

/** None on a site with one language. Without an address, as on the 404 page, it leads to the home pages. */
export function languageMenu(site: Site, address?: string): LanguageMenuData | undefined {
  if (site.languages.length < 2) return undefined;
  const homes = versionsOf('/', site);
  const choices = versionsOf(address ?? '/', site).map(({ language, address: version }, at) => {
    const choice = { ...pick(language, 'code', 'name'), isPresent: language.code === site.language.code };
    const home = homes[at]?.address;
    if (!address) return { ...choice, home };
    if (version) return { ...choice, address: version };
    return { ...choice, home, words: pick(language.words, 'untranslated', 'home') };
  });
  return { label: site.language.words.label, choices };
}
