const TRANSLATION_FILE = /^(content\/.+)\.([a-z]{2,3})(\.(?:mdx?|yaml))$/;

/** True for a code such as mr, in which `Intl` can write dates and numbers. */
export const isLanguage = (code: string): boolean =>
  /^[a-z]{2,3}$/.test(code) && Intl.NumberFormat.supportedLocalesOf(code)[0] === code;

/** None for an original. */
export function translationOf(file: string): { original: string; language: string } | undefined {
  const [, stem, language = '', ending] = TRANSLATION_FILE.exec(file) ?? [];
  return isLanguage(language) ? { original: `${stem}${ending}`, language } : undefined;
}

export const originalOf = (file: string): string => translationOf(file)?.original ?? file;

export const translationFile = (original: string, language: string): string =>
  original.replace(/\.\w+$/, (ending) => `.${language}${ending}`);

/** Where an address of the site's own language is in the one whose addresses start with `prefix`. */
export const withPrefix = (prefix: string, address: string): string =>
  prefix && address === '/' ? prefix : prefix + address;

export const hasPrefix = (prefix: string, link: string): boolean =>
  link.startsWith(prefix) && /^([/?#]|$)/.test(link.slice(prefix.length));

/** The code without its region: en for en-IN. */
export const codeOf = (tag: string): string => tag.toLowerCase().replace(/[-_].*/s, '');

/** For `Intl`. Digits are Latin in every language, to match the prices and facts, which are shared. */
export const localeOf = (tag: string): string => (codeOf(tag) === 'en' ? 'en-GB' : `${tag}-u-nu-latn`);

/** The code of the script that a language is written in: deva for mr. */
export const scriptOf = (tag: string): string => new Intl.Locale(tag).maximize().script?.toLowerCase() ?? '';

export const languageName = (code: string, inLanguage = 'en'): string =>
  new Intl.DisplayNames(inLanguage, { type: 'language' }).of(code) ?? code;

/** Unicode keeps each script's digits together, from zero to nine. */
export const latinDigits = (text: string): string =>
  text.replace(/(?![0-9])\p{Nd}/gu, (digit) => {
    let before = 0;
    while (/\p{Nd}/u.test(String.fromCodePoint((digit.codePointAt(0) ?? 0) - before - 1))) before++;
    return String(before % 10);
  });
