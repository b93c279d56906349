import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import type { Page, Site } from '../../../model/site.ts';
import { descriptionOf } from '../../../model/views/head.ts';
import { colours } from '../drawing/look.ts';
import { beside, gap, stack, text, type Box, type Pdf } from './boxes.ts';
import { closingBand, contentsRow, COVER_HEIGHT, drawCover } from './cloth.ts';
import { brochureParts, type Part } from './content.ts';
import { boxesOf, sectionHead } from './parts.ts';
import { PAGE, styles, WIDTH } from './styles.ts';

/** A section shorter than this moves to the next page whole. */
const UNBROKEN_HEIGHT = 360;

type Contents = { title: string; folio: string; pageNumber: number }[];

const pageCount = (pdf: Pdf): number => pdf.bufferedPageRange().count;

function addPage(pdf: Pdf): number {
  pdf.addPage({ size: 'A4', margin: 0 });
  for (const x of [PAGE.rule, PAGE.rule + 2.6]) pdf.rect(x, 0, 0.6, PAGE.height).fill(colours.brand);
  return PAGE.top;
}

/** Draws boxes down the pages, and gives the height at which they end. */
function flow(pdf: Pdf, boxes: Box[]): number {
  let y = addPage(pdf);
  for (const [index, box] of boxes.entries()) {
    const end = boxes.findIndex((other, at) => at >= index && !other.keepWithNext);
    const needed = stack(boxes.slice(index, end < 0 ? undefined : end + 1)).height;
    if (y > PAGE.top && !box.isGap && y + needed > PAGE.bottom) y = addPage(pdf);
    box.draw(pdf, PAGE.left, y);
    y += box.height;
  }
  return y;
}

/** Each section adds itself to `contents` when it is drawn, which is when its page is known. */
function bodyBoxes(parts: Part[], contents: Contents): Box[] {
  const sections: Box[][] = [[]];
  for (const part of parts) {
    if (part.kind === 'section') {
      const folio = String(sections.length).padStart(2, '0');
      const head = sectionHead(part, folio);
      const draw: Box['draw'] = (pdf, x, y) => {
        contents.push({ title: part.title, folio, pageNumber: pageCount(pdf) });
        pdf.outline.addItem(part.title);
        pdf.addNamedDestination(folio);
        head.draw(pdf, x, y);
      };
      sections.push([{ ...head, draw, keepWithNext: true }]);
    } else if (part.kind !== 'closing') sections.at(-1)?.push(...boxesOf(part));
  }
  return sections
    .filter((boxes) => boxes.length > 0)
    .flatMap((boxes, index) => [
      gap(index > 0 ? 30 : 0),
      ...(stack(boxes).height < UNBROKEN_HEIGHT ? [stack(boxes)] : boxes),
    ]);
}

function drawContents(pdf: Pdf, contents: Contents): void {
  const rows = contents.map(({ title, folio, pageNumber }) => ({
    folio,
    box: contentsRow(title, folio, pageNumber),
  }));
  let y = COVER_HEIGHT + 32;
  for (const { folio, box } of rows) {
    // What does not fit is still in the PDF's own outline.
    if (y + box.height > PAGE.height - 24) return;
    box.draw(pdf, PAGE.left, y);
    pdf.goTo(PAGE.left, y, WIDTH, box.height, folio);
    y += box.height;
  }
}

/** A page as an A4 PDF: a cloth cover with the contents, its sections, and how to get in touch. */
export async function brochureOf(page: Page, site: Site, siteUrl: string): Promise<Buffer> {
  const { company, texts } = site.data;
  const pdf = new PDFDocument({
    autoFirstPage: false,
    bufferPages: true,
    displayTitle: true,
    lang: company.language,
    info: { Title: page.fields.title, Author: company.name, Subject: descriptionOf(page, site) },
  });
  const parts = brochureParts(page, site);
  const contents: Contents = [];
  const closing = closingBand(
    parts.findLast((part) => part.kind === 'closing') ?? texts.closing,
    site,
    siteUrl + page.address,
  );

  addPage(pdf);
  drawCover(pdf, page, site);
  if (flow(pdf, bodyBoxes(parts, contents)) + closing.height + 8 > PAGE.height) addPage(pdf);
  closing.draw(pdf, PAGE.left, PAGE.height - closing.height);

  const footer = text(`${company.name} · ${page.fields.title}`, styles.note, WIDTH - 40);
  for (let index = 1; index < pageCount(pdf) - 1; index++) {
    pdf.switchToPage(index);
    beside([0, footer], [WIDTH - 12, text(String(index + 1), styles.note, 24)]).draw(
      pdf,
      PAGE.left,
      PAGE.bottom + 24,
    );
  }
  pdf.switchToPage(0);
  drawContents(pdf, contents);
  pdf.end();
  return buffer(pdf);
}
