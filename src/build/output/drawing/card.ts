import sharp from 'sharp';
import type { CardWords } from '../../../model/views/head.ts';
import { canvasOf, writeLine, type Canvas } from './canvas.ts';
import { colours, stitchPath } from './look.ts';
import { balance, canSetTitle, typeset, type Run, type TextStyle } from './typeset.ts';

const [WIDTH, HEIGHT, LEFT, CLOTH] = [1200, 630, 124, 220];
const TEXT_WIDTH = WIDTH - CLOTH - LEFT - 56;
/** The label and the title are centred on this line. */
const MIDDLE = 346;
const TITLE_SIZES = [92, 76, 62, 50];

const LEDGER_PAGE = `<rect width="100%" height="100%" fill="${colours.paper}"/>
  <path d="M0 128H${WIDTH}M0 540H${WIDTH}" stroke="${colours.rule}" stroke-width="2"/>
  <path d="M77 0V${HEIGHT}M85 0V${HEIGHT}" stroke="${colours.brand}" stroke-width="2"/>
  <svg x="${WIDTH - CLOTH}" width="${CLOTH}" height="${HEIGHT}"><rect width="100%" height="100%" fill="${colours.cloth}"/>
  <path d="${stitchPath(CLOTH, HEIGHT, 96)}" fill="none" stroke="${colours.onCloth}" stroke-opacity=".5" stroke-width="2" stroke-dasharray="9 7"/></svg>`;

let blank: Promise<Canvas> | undefined;
/** Used again, because megabytes of new memory for each card keep the garbage collector running. */
const sparePixels: Buffer[] = [];

const mono = (colour: string): TextStyle => ({ face: 'mono', size: 22, leading: 1, colour });

/** The largest size at which the title fits. One that fits at none ends in an ellipsis. */
function titleLines(title: string): { lines: Run[][]; style: TextStyle } {
  // Devanagari has marks above and below the line.
  const leading = /\p{Script=Devanagari}/u.test(title) ? 1.3 : 1.06;
  const styles = TITLE_SIZES.map((size): TextStyle => ({ face: 'bold', size, leading, colour: colours.ink }));
  const style = styles.find(
    (tried) => typeset(title, tried, TEXT_WIDTH).length * tried.size * leading <= 300,
  );
  if (style) return { style, lines: balance(title, style, TEXT_WIDTH) };
  return titleLines(`${title.slice(0, Math.min(200, title.length - 8)).replace(/\s+\S{0,12}$/, '')}…`);
}

/** A 1200 by 630 JPEG. A title in a script that the fonts lack gives way to the tagline. */
export async function drawCard(words: CardWords): Promise<Buffer> {
  const ground = await (blank ??= canvasOf(WIDTH, HEIGHT, LEDGER_PAGE));
  const canvas = { ...ground, pixels: sparePixels.pop() ?? Buffer.alloc(ground.pixels.length) };
  ground.pixels.copy(canvas.pixels);
  const oneLine = (baseline: number, text: string, style: TextStyle): Promise<void> =>
    writeLine(canvas, LEFT, baseline, typeset(text, style, TEXT_WIDTH)[0] ?? [], style);

  const { lines, style } = titleLines(canSetTitle(words.title) ? words.title : words.tagline);
  const step = style.size * style.leading;
  const top = MIDDLE - (52 + lines.length * step) / 2;
  await oneLine(80, words.company, { face: 'bold', size: 44, leading: 1, colour: colours.ink });
  await oneLine(top + 22, words.label.toUpperCase(), mono(colours.brand));
  for (const [index, runs] of lines.entries())
    await writeLine(canvas, LEFT, top + 44 + (index + 0.5) * step + style.size * 0.33, runs, style);
  await oneLine(593, words.host, mono(colours.pen));

  return sharp(canvas.pixels, { raw: { width: WIDTH, height: HEIGHT, channels: 3 } })
    .jpeg({ quality: 88, optimiseCoding: false })
    .toBuffer()
    .finally(() => sparePixels.push(canvas.pixels));
}
