import { createElement, type ReactNode } from 'react';
import { PdfRenderer } from 'takumi-pdf';
import { scriptOf } from '../../../common/languages.ts';
import type { Page, Site } from '../../../model/site.ts';
import { descriptionOf } from '../../../model/views/head.ts';
import type { Brand } from '../drawing/brand.ts';
import { fontsOf } from '../drawing/fonts.ts';
import { brochureParts } from './content.ts';
import { blocksOf, type Block } from './parts.tsx';
import { closingBand, contentsRow, cover, foot, imagesOf, sheet } from './sheets.tsx';
import { CONTENTS_TOP, cssOf, SHEET } from './styles.ts';

/** A section shorter than this moves to the next page whole. */
const UNBROKEN_HEIGHT = 520;

const renderer = new PdfRenderer();
for (const face of ['regular', 'bold', 'mono'] as const)
  for (const font of fontsOf(face)) await renderer.registerFont(font);

type Measured = Block & { height: number };

const heightOf = (blocks: Measured[]): number => blocks.reduce((sum, { height }) => sum + height, 0);

/** Takumi's own page breaks cannot keep a heading with its text, nor let the cloth reach the paper's edge. */
function paginate(blocks: Measured[], room: number): Measured[][] {
  const pages: Measured[][] = [[]];
  for (const block of blocks) {
    const page = pages.at(-1) ?? [];
    const lastBreak = page.findLastIndex(({ keepWithNext }) => !keepWithNext);
    if (page.length === 0 || heightOf([...page, block]) <= room) page.push(block);
    else pages.push([...(lastBreak < 0 ? [] : page.splice(lastBreak + 1)), block]);
  }
  return pages;
}

function keptWholeIfShort(section: Measured[]): Measured[] {
  if (heightOf(section) >= UNBROKEN_HEIGHT) return section;
  return section.map((block, index) => ({
    ...block,
    keepWithNext: index < section.length - 1 || block.keepWithNext,
  }));
}

/** A page as an A4 PDF: a cloth cover with the contents, its sections, and how to get in touch. */
export async function brochureOf(page: Page, site: Site, siteUrl: string, brand: Brand): Promise<Buffer> {
  const { company, texts } = site.data;
  const css = cssOf(brand.colours, scriptOf(company.language));
  const options = { size: { width: SHEET.width, height: SHEET.height }, css };
  const measure = (blocks: Block[]): Promise<Measured[]> =>
    Promise.all(
      blocks.map(async (block) => ({ ...block, ...(await renderer.measure(block.node, options)) })),
    );
  const logo = await brand.logoOn('dark', 208);
  const parts = brochureParts(page, site);
  const contents: Block[] = [];
  const sections: Measured[][] = [[]];
  for (const part of parts) {
    const folio = String(sections.length).padStart(2, '0');
    if (part.kind === 'section') {
      contents.push(contentsRow(part.title, folio));
      sections.push([]);
    }
    sections.at(-1)?.push(...(await measure(blocksOf(part, folio))));
  }
  // What does not fit on the cover is still in the PDF's own outline.
  const [listed = []] = paginate(await measure(contents), SHEET.height - 32 - CONTENTS_TOP);
  const body = paginate(sections.flatMap(keptWholeIfShort), SHEET.bottom - SHEET.top);

  const words = parts.findLast((part) => part.kind === 'closing') ?? texts.closing;
  const closing = closingBand(words, site, siteUrl + page.address);
  const { height } = await renderer.measure(closing, options);
  if (SHEET.top + heightOf(body.at(-1) ?? []) + height > SHEET.height) body.push([]);

  const footer = foot(`${company.shortName ?? company.name} · ${page.fields.title}`);
  const sheets: ReactNode[] = [
    sheet(listed, cover(page, site, logo), null),
    ...body.map((blocks, index) => sheet(blocks, null, index < body.length - 1 ? footer : closing)),
  ];
  const pdf = await renderer.render(createElement('div', null, ...sheets), {
    ...options,
    images: imagesOf(brand.colours, logo),
    margin: 0,
    outline: true,
    uncoveredText: 'blank',
    lang: company.language,
    metadata: {
      title: page.fields.title,
      authors: [company.legalName ?? company.name],
      description: descriptionOf(page, site),
    },
  });
  return Buffer.from(pdf);
}
