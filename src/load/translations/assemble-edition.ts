import { partsOfLink } from '../../common/link-parts.ts';
import { originalOf } from '../../common/languages.ts';
import { sendingAs } from '../../model/forms/form.ts';
import type { Entry, Page, Site } from '../../model/site.ts';
import { decoded, type Targets } from '../check/outcome.ts';
import type { Edition, SurveyedPage } from '../survey.ts';

export type Contents = Omit<Site, 'language' | 'languages' | 'translations'>;

/** Sends each link to a translation, where `pages` has one. The keys are the originals' addresses. */
export function inLanguage<Linking extends Pick<Targets, 'links'>>(
  linking: Linking,
  pages: ReadonlyMap<string, SurveyedPage>,
): Linking {
  function translated(link: string): string {
    const { path, query, hash } = partsOfLink(link);
    const page = pages.get(path);
    return page ? page.address + query + (page.anchors.has(decoded(hash.slice(1))) ? hash : '') : link;
  }
  const links = Object.entries(linking.links).map(([typed, link]) => [typed, translated(link)]);
  return { ...linking, links: Object.fromEntries(links) };
}

/** The translations of `own` in their originals' places, and the originals where there is none. */
export function withOriginals(
  own: Contents,
  base: Contents,
  { standings }: Edition,
  pages: ReadonlyMap<string, SurveyedPage>,
): Contents {
  const translations = new Map([...own.pages, ...own.fragments].map((one) => [originalOf(one.file), one]));
  const cards = new Set(standings.filter(({ isCards }) => isCards).map(({ file }) => file));
  function translated<One extends Entry>(original: One, untranslated: (one: One) => One = (one) => one): One {
    const translation = translations.get(original.file) as One | undefined;
    if (!translation) return untranslated(original);
    return cards.has(translation.file)
      ? { ...untranslated(original), fields: translation.fields }
      : translation;
  }
  const all = base.pages.map((page): Page => translated(page));
  return {
    ...own,
    forms: Object.fromEntries(
      Object.entries(base.forms).map(([id, form]) => [id, sendingAs(form, own.forms[id] ?? form)]),
    ),
    pages: all,
    listed: all.filter((_, at) => !base.pages[at]?.fields.unlisted),
    // Unlike a page, it shows in this language whether it is translated or not.
    fragments: base.fragments.map((fragment) => translated(fragment, (one) => inLanguage(one, pages))),
  };
}
