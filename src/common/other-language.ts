import { languageName } from './languages.ts';

/** The name of an enquiry's language. Empty for English, which goes without saying in the owner's tools. */
export const otherLanguageOf = ({ language }: { language: string }): string =>
  // Intl throws on what is no code, which damage to the database can leave.
  /^(?!en$)[a-z]{2,3}$/.test(language) ? languageName(language) : '';
