import sharp from 'sharp';
import type { CardWords } from '../../views/head.ts';
import { colours, stitchPath } from './look.ts';
import { balance, canSet, fontIn, typeset, type Run, type TextStyle } from './typeset.ts';

const [WIDTH, HEIGHT, LEFT, CLOTH] = [1200, 630, 124, 220];
const TEXT_WIDTH = WIDTH - CLOTH - LEFT - 56;
/** The part that differs from card to card. */
const PANEL = { left: LEFT - 8, top: 160, width: TEXT_WIDTH + 16, height: 372 };
const TITLE_SIZES = [92, 76, 62, 50];

const mono = (colour: string): TextStyle => ({ face: 'mono', size: 22, leading: 1, colour });

const svg = (width: number, height: number, shapes: string): Buffer =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${shapes}</svg>`);

const outlines = new Map<string, string>();

/** Letters become paths, so that no card depends on the fonts of the machine that builds it. */
function outlineOf({ file, text }: Run): string {
  const known = outlines.get(file + text);
  if (known !== undefined) return known;
  const font = fontIn(file);
  const { glyphs, positions } = font.layout(text);
  let x = 0;
  const paths = glyphs.map((glyph, index) => {
    const { xAdvance = 0, xOffset = 0, yOffset = 0 } = positions[index] ?? {};
    const path = glyph.path.translate(x + xOffset, yOffset).toSVG();
    x += xAdvance;
    return path;
  });
  outlines.set(file + text, paths.join(''));
  return paths.join('');
}

function lineAt(x: number, baseline: number, runs: Run[] = [], { size, colour }: TextStyle): string {
  const paths = runs.map((run) => {
    const scale = size / fontIn(run.file).unitsPerEm;
    const path = `<path transform="matrix(${scale} 0 0 ${-scale} ${x} ${baseline})" d="${outlineOf(run)}"/>`;
    x += run.width * size;
    return run.text === ' ' ? '' : path;
  });
  return `<g fill="${colour}">${paths.join('')}</g>`;
}

const oneLine = (x: number, baseline: number, text: string, style: TextStyle): string =>
  lineAt(x, baseline, typeset(text, style, TEXT_WIDTH)[0], style);

const grounds = new Map<string, Promise<Buffer>>();

/** The pixels that all of a site's cards share, drawn once. */
function groundOf({ company, host }: CardWords): Promise<Buffer> {
  const draw = (): Promise<Buffer> => {
    const shapes = `<rect width="100%" height="100%" fill="${colours.paper}"/>
      <path d="M0 128H${WIDTH}M0 540H${WIDTH}" stroke="${colours.rule}" stroke-width="2"/>
      <path d="M77 0V${HEIGHT}M85 0V${HEIGHT}" stroke="${colours.brand}" stroke-width="2"/>
      <svg x="${WIDTH - CLOTH}" width="${CLOTH}" height="${HEIGHT}"><rect width="100%" height="100%" fill="${colours.cloth}"/>
      <path d="${stitchPath(CLOTH, HEIGHT, 96)}" fill="none" stroke="${colours.onCloth}" stroke-opacity=".5" stroke-width="2" stroke-dasharray="9 7"/></svg>
      ${oneLine(LEFT, 80, company, { face: 'bold', size: 44, leading: 1, colour: colours.ink })}
      ${oneLine(LEFT, 593, host, mono(colours.pen))}`;
    return sharp(svg(WIDTH, HEIGHT, shapes))
      .removeAlpha()
      .raw()
      .toBuffer();
  };
  const ground = grounds.get(company + host) ?? draw();
  grounds.set(company + host, ground);
  return ground;
}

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
  const { lines, style } = titleLines(canSet(words.title) ? words.title : words.tagline);
  const step = style.size * style.leading;
  const top = (PANEL.height - 52 - lines.length * step) / 2;
  const shapes = [
    `<rect width="100%" height="100%" fill="${colours.paper}"/>`,
    oneLine(8, top + 22, words.label.toUpperCase(), mono(colours.brand)),
    ...lines.map((runs, index) =>
      lineAt(8, top + 44 + (index + 0.5) * step + style.size * 0.33, runs, style),
    ),
  ];
  const panel = await sharp(svg(PANEL.width, PANEL.height, shapes.join('')))
    .removeAlpha()
    .raw()
    .toBuffer();

  // Copying rows is several times cheaper than compositing.
  const pixels = Buffer.from(await groundOf(words));
  const rowLength = PANEL.width * 3;
  for (let row = 0; row < PANEL.height; row++)
    panel.copy(pixels, ((PANEL.top + row) * WIDTH + PANEL.left) * 3, row * rowLength, (row + 1) * rowLength);
  return sharp(pixels, { raw: { width: WIDTH, height: HEIGHT, channels: 3 } })
    .jpeg({ quality: 88, optimiseCoding: false })
    .toBuffer();
}
