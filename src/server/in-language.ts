import type { Context } from 'hono';
import { codeOf } from '../common/languages.ts';
import { memoise } from '../common/values.ts';
import type { Manifest } from '../model/manifest.ts';

const editionsOf = memoise((manifest: Manifest): Manifest[] =>
  manifest.translations.map((edition) => ({ ...manifest, ...edition })),
);

/** The build with the words, forms and passages of one language. For a language that it lacks, it is unchanged. */
export const inLanguage = (manifest: Manifest, language = ''): Manifest =>
  editionsOf(manifest).find((edition) => edition.language.code === codeOf(language)) ?? manifest;

/** The build in the language of the page that sent a request, which `apiAddress` names in the query. */
export const asAsked = (c: Context, manifest: Manifest): Manifest =>
  inLanguage(manifest, c.req.query('language'));
