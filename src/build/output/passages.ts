import type { Brought } from '../../blocks/define.ts';
import { foldAnchor } from '../../common/fold-anchor.ts';
import { originalOf } from '../../common/languages.ts';
import { stepAnchor } from '../../common/step-anchor.ts';
import { figuresLine } from '../../model/collections/define.ts';
import { definitionOf } from '../../model/collections/index.ts';
import type { Passage } from '../../model/manifest.ts';
import type { Page, Site } from '../../model/site.ts';
import { keywordsOf } from '../../model/views/head.ts';
import { toolText } from '../../model/views/pricing.ts';
import { broughtBy } from './brought.ts';

/** A block with one set of props: what it brings, and where it stands. */
interface Shown {
  brought: Brought[];
  places: { page: Page; anchor: string; name: string }[];
}

/** A passage, and where it stands, in terms that are the same in every language. */
export interface Placed {
  passage: Passage;
  places: string[];
}

type Piece = Pick<Passage, 'heading' | 'label' | 'text' | 'lineAnchors'> & { anchor: string };

const urlOf = (page: Page, anchor = ''): string => (anchor ? `${page.address}#${anchor}` : page.address);

/** What a page says before its body: the lead, and the figures and tools beside it. */
function openingOf(page: Page, site: Site): string {
  const { title, description, lead, totals } = page.fields;
  const lines = definitionOf(page).opening?.(page, site) ?? [description, lead, figuresLine(totals)];
  return lines.filter(Boolean).join('\n') || title;
}

function lineAnchorsOf(text: string, steps: [number, number][]): string[] {
  const lines = text.split('\n');
  const anchors = lines.map(() => '');
  for (const [from, to] of steps) anchors.fill(stepAnchor(lines[from] ?? ''), from, to);
  return anchors;
}

/** A section without its folds, and then each fold. */
function piecesOf({ anchor, heading, label, text, steps, folds = [] }: Page['sections'][number]): Piece[] {
  const lines = text.split('\n');
  const isOutside = (_line: string, at: number): boolean =>
    !folds.some(([from, to]) => at >= from && at < to);
  const rest = {
    anchor,
    heading,
    label,
    text: lines.filter(isOutside).join('\n'),
    ...(steps && { lineAnchors: lineAnchorsOf(text, steps).filter(isOutside) }),
  };
  const folded = folds.map(([from, to]) => {
    const [title = '', ...inside] = lines.slice(from, to);
    return { anchor: foldAnchor(title), heading: title, text: inside.join('\n') };
  });
  return [rest, ...folded].filter((piece) => piece.text);
}

/** Of a list that has grown or shrunk, no part is in its old place. */
const placesOf = (passages: Passage[], holders: string[]): Placed[] =>
  passages.map((passage, at) => ({
    passage,
    places: holders.map(
      (holder) =>
        `${holder} ${passage.kind === 'question' ? passage.url.replace(/.*#/, '') : `${at}/${passages.length}`}`,
    ),
  }));

const ordinalOf = <Part>(part: Part, parts: Part[], nameOf: (part: Part) => string): string =>
  `${nameOf(part)} ${parts.filter((other) => nameOf(other) === nameOf(part)).indexOf(part)}`;

function pagePassages(page: Page, site: Site, shown: Shown[]): Placed[] {
  const { collection, fields } = page;
  const shared = { collection, title: fields.title };
  const opening: Passage = {
    ...shared,
    url: page.address,
    kind: 'opening',
    heading: '',
    text: openingOf(page, site),
    keywords: keywordsOf(page),
  };
  const file = originalOf(page.file);
  const sections = page.sections.flatMap((section) => {
    const pieces = piecesOf(section).map(({ anchor, ...piece }): Passage => ({
      ...shared,
      url: urlOf(page, anchor),
      kind: 'section',
      keywords: [],
      ...piece,
    }));
    return placesOf(pieces, [`${file} #${ordinalOf(section, page.sections, ({ anchor }) => anchor)}`]);
  });
  const prices = site.data.pricing.tools
    .filter(({ link }) => link === page.address)
    .map((tool): Passage => {
      const text = toolText(tool, site.data);
      // A price is also found by the title of a page that lists it among the others.
      const lists = shown.filter(({ brought }) => brought.some((piece) => piece.text === text));
      const titles = lists.flatMap(({ places }) => places.map(({ page }) => page.fields.title));
      return { ...opening, kind: 'data', text, keywords: titles };
    });
  return [...placesOf([opening], [file]), ...sections, ...placesOf(prices, [`${file} price`])];
}

function shownBlocks(site: Site): Shown[] {
  const shown = new Map<string, Shown>();
  for (const page of site.listed) {
    for (const use of page.uses) {
      const key = JSON.stringify([use.name, use.props]);
      if (!shown.has(key)) shown.set(key, { brought: broughtBy(use, site), places: [] });
      const name = `${originalOf(page.file)} ${ordinalOf(use, page.uses, (one) => one.name)}`;
      shown.get(key)?.places.push({ page, anchor: use.anchor, name });
    }
  }
  return [...shown.values()];
}

/** Of the pages that show a block, the one most about it gets its words: the shortest, and the home page only as a last resort. */
function blockPassages({ brought, places }: Shown, { language }: Site): Placed[] {
  const isHome = (page: Page): number => Number(page.address === language.home);
  const [place] = places.toSorted((a, b) => isHome(a.page) - isHome(b.page) || a.page.words - b.page.words);
  const passages = brought.flatMap(({ anchor = place?.anchor, only, ...content }): Passage | [] => {
    if (!place || only === 'paper') return [];
    const { collection, fields } = place.page;
    return {
      url: urlOf(place.page, anchor),
      collection,
      kind: 'data',
      title: fields.title,
      keywords: [],
      ...content,
    };
  });
  return placesOf(
    passages,
    places.map(({ name }) => name),
  );
}

export function placedPassages(site: Site): Placed[] {
  const shown = shownBlocks(site);
  return [
    ...site.listed.flatMap((page) => pagePassages(page, site, shown)),
    ...shown.flatMap((block) => blockPassages(block, site)),
  ];
}

/** Everything that the advisor and the site search can quote or link to. */
export const passagesOf = (site: Site): Passage[] => placedPassages(site).map(({ passage }) => passage);
