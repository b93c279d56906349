import type { Passage } from '../../model/manifest.ts';
import type { Page, Site } from '../../model/site.ts';
import { stepAnchor } from '../../common/step-anchor.ts';
import { blockPassages, priceOn } from './block-passages.ts';

const urlOf = (page: Page, anchor = ''): string => (anchor ? `${page.address}#${anchor}` : page.address);

/** What a page says before its body: the lead, and the figures and tools beside it. */
function openingOf({ fields }: Page, { data }: Site): string[] {
  if ('excerpt' in fields) return [fields.excerpt];
  const { client, builtWith } = data.texts.caseStudies;
  const figures = [...('results' in fields ? fields.results : []), ...fields.totals];
  return [
    fields.description ?? '',
    fields.lead ?? '',
    'features' in fields ? fields.features.join(' · ') : '',
    figures.map(({ value, label }) => `${value} ${label}`).join(' · '),
    ...('client' in fields
      ? [`${client}: ${fields.client}`, `${builtWith}: ${fields.technologies.join(', ')}`]
      : []),
  ].filter(Boolean);
}

function lineAnchorsOf(text: string, steps: [number, number][]): string[] {
  const lines = text.split('\n');
  const anchors = lines.map(() => '');
  for (const [from, to] of steps) anchors.fill(stepAnchor(lines[from] ?? ''), from, to);
  return anchors;
}

function pagePassages(page: Page, site: Site): Passage[] {
  const { collection, fields } = page;
  const shared = { collection, title: fields.title };
  const opening: Passage = {
    ...shared,
    url: page.address,
    kind: 'opening',
    heading: '',
    text: openingOf(page, site).join('\n') || fields.title,
    keywords: [...fields.keywords, ...('tags' in fields ? fields.tags : [])],
  };
  const sections = page.sections.map(({ anchor, heading, text, steps }): Passage => ({
    ...shared,
    url: urlOf(page, anchor),
    kind: 'section',
    heading,
    text,
    keywords: [],
    ...(steps && { lineAnchors: lineAnchorsOf(text, steps) }),
  }));
  return [
    opening,
    ...sections,
    ...priceOn(page, site).map((price): Passage => ({ ...opening, kind: 'data', ...price })),
  ];
}

/** Of the pages that show a block, the one most about it: the shortest, and the home page only as a last resort. */
function pageShowing(block: string, pages: Page[]): Page | undefined {
  const isHome = (page: Page): number => Number(page.address === '/');
  return pages
    .filter(({ blocks }) => blocks.includes(block))
    .sort((a, b) => isHome(a) - isHome(b) || a.words - b.words)[0];
}

/** Everything that the advisor and the site search can quote or link to. */
export function passagesOf(site: Site): Passage[] {
  const fromBlocks = Object.entries(blockPassages).flatMap(([block, contentOf]) => {
    const page = pageShowing(block, site.pages);
    if (!page) return [];
    return contentOf(site).map(({ anchor = page.blockAnchors[block], ...content }): Passage => ({
      url: urlOf(page, anchor),
      collection: page.collection,
      kind: 'data',
      title: page.fields.title,
      keywords: [],
      ...content,
    }));
  });
  return [...site.pages.flatMap((page) => pagePassages(page, site)), ...fromBlocks];
}
