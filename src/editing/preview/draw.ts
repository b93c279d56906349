import { render } from '../../build/pages/render.ts';
import { blocks } from '../../blocks/index.ts';
import { translationOf } from '../../common/languages.ts';
import { mapDeep } from '../../common/values.ts';
import type { Survey } from '../../load/survey.ts';
import { NOT_FOUND_ADDRESS } from '../../model/addresses.ts';
import { fillFacts } from '../../model/facts.ts';
import { ownPages } from '../../model/languages.ts';
import type { ClientAssets, PageData } from '../../model/page-data.ts';
import type { Page, Site } from '../../model/site.ts';
import { editionOf } from '../translations/standing.ts';
import type { Drawable } from './reader.ts';

/** Shorter texts, such as "Home", are on many pages by chance. */
const TELLING_LENGTH = 12;

/** The renderer escapes every < inside a script. */
const SCRIPT = /<script\b[^>]*>[^]*?<\/script>/g;

/** A page as the site draws it, without its scripts: a preview counts no visit and loads no tag. */
export async function drawPage(drawable: Drawable, page: PageData, assets: ClientAssets): Promise<string> {
  const { html } = await render({ page, frame: await drawable.frameOf(page), assets });
  return html.replace(SCRIPT, '');
}

/**
 * A page's own address. For any other file, that of the page in its language whose blocks show the most of its words.
 */
export function addressShowing(file: string, survey: Survey, whole: Site): string {
  const { yamlFiles, entries } = editionOf(file, survey);
  const site =
    whole.translations.find(({ language }) => language.code === translationOf(file)?.language) ?? whole;
  const pages = ownPages(site);
  const own = pages.find((page) => page.file === file);
  if (own) return own.address;

  const texts: string[] = [];
  const { fields } = [...yamlFiles, ...entries].find((read) => read.file === file) ?? {};
  mapDeep(fillFacts(fields, site.facts), (part) => {
    if (typeof part === 'string' && part.length >= TELLING_LENGTH) texts.push(JSON.stringify(part));
  });
  function countIn({ uses }: Page): number {
    const shown = JSON.stringify(uses.map(({ name, props }) => blocks.get(name)?.data?.(site, props)));
    return texts.filter((text) => shown.includes(text)).length;
  }
  // Of two that show as much, the one with less else on it.
  const [best] = pages
    .map((page) => ({ page, count: countIn(page) }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count || a.page.uses.length - b.page.uses.length);
  const home = pages.find(({ address }) => address === site.language.home);
  // Every language has a 404 page, with the menus on it.
  return (best?.page ?? home ?? pages[0])?.address ?? site.language.prefix + NOT_FOUND_ADDRESS;
}
