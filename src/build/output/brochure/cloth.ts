import type { Page, Site } from '../../../model/site.ts';
import { descriptionOf, labelOf } from '../../../model/views/head.ts';
import { colours, stitchPath } from '../drawing/look.ts';
import { beside, gap, heading, linked, rule, stack, text, type Box, type Pdf } from './boxes.ts';
import { PAGE, styles, tinted, WIDTH } from './styles.ts';

export const COVER_HEIGHT = 520;
const STITCHED_WIDTH = 118;
const TEXT_WIDTH = PAGE.width - STITCHED_WIDTH - PAGE.left - 24;

const bright = (style: keyof typeof styles): ReturnType<typeof tinted> =>
  tinted(styles[style], colours.onCloth);
const soft = (style: keyof typeof styles): ReturnType<typeof tinted> =>
  tinted(styles[style], colours.mutedOnCloth);

/** A red band across the page, stitched at the right. */
function cloth(pdf: Pdf, top: number, height: number): void {
  pdf.rect(0, top, PAGE.width, height).fill(colours.cloth);
  pdf
    .save()
    .translate(PAGE.width - STITCHED_WIDTH, top)
    .rect(0, 0, STITCHED_WIDTH, height)
    .clip();
  pdf
    .path(stitchPath(STITCHED_WIDTH, height, 40))
    .dash(3.8, { space: 2.9 })
    .lineWidth(0.8)
    .strokeOpacity(0.45);
  pdf.stroke(colours.onCloth).restore();
}

export function drawCover(pdf: Pdf, page: Page, site: Site): void {
  const { fields } = page;
  const own = 'excerpt' in fields ? undefined : fields;
  const headline = own?.heading?.replaceAll('*', '') ?? fields.title;
  const display = { ...styles.display, size: headline.length > 60 ? 28 : styles.display.size };
  const words = stack(
    [
      text(
        (own?.heading ? fields.title : labelOf(page, site)).toUpperCase(),
        { ...soft('label'), size: 9 },
        TEXT_WIDTH,
      ),
      heading(headline, display, TEXT_WIDTH),
      heading(own?.lead ?? descriptionOf(page, site), { ...soft('lead'), size: 14.5 }, TEXT_WIDTH),
    ],
    14,
  );
  cloth(pdf, 0, COVER_HEIGHT);
  text(site.data.company.name, { ...bright('section'), size: 19 }, TEXT_WIDTH).draw(pdf, PAGE.left, PAGE.top);
  words.draw(pdf, PAGE.left, COVER_HEIGHT - 52 - words.height);
}

export function contentsRow(title: string, folio: string, pageNumber: number): Box {
  const cells = beside(
    [-48, stack([gap(2), text(folio, styles.note, 24)])],
    [0, text(title, styles.title, WIDTH - 40)],
    [WIDTH - 12, stack([gap(2), text(String(pageNumber), tinted(styles.note, colours.pen), 24)])],
  );
  return stack([gap(9), cells, gap(9), rule(WIDTH, colours.rule)]);
}

/** The band at the foot of the last page: what to do next, and how to reach the company. */
export function closingBand(closing: { title: string; text?: string }, { data }: Site, url: string): Box {
  const { company, texts } = data;
  const half = TEXT_WIDTH / 2;
  const detail = (label: string, value: string, link: string): Box =>
    stack([
      text(label.toUpperCase(), soft('label'), half),
      linked(text(value, bright('title'), half), half, link),
    ]);
  const words = stack(
    [
      heading(closing.title, bright('section'), TEXT_WIDTH),
      text(closing.text, soft('lead'), TEXT_WIDTH),
      beside(
        [0, detail(texts.contact.email, company.email, `mailto:${company.email}`)],
        [half, detail(texts.contact.phone, company.phone, `tel:${company.phone.replace(/[^+\d]/g, '')}`)],
      ),
      linked(
        text(url.replace(/^https?:\/\//, ''), tinted(styles.note, colours.haldi), TEXT_WIDTH),
        TEXT_WIDTH,
        url,
      ),
    ],
    11,
  );
  const height = words.height + 76;
  return {
    height,
    draw(pdf, x, y) {
      cloth(pdf, y, height);
      words.draw(pdf, x, y + 36);
    },
  };
}
