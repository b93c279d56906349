import { Renderer, type Node } from '@takumi-rs/core';
import { LRUCache } from 'lru-cache';
import type { CSSProperties } from 'react';
import sharp from 'sharp';
import { canDrawTitle, drawable } from '../../../common/drawable.ts';
import type { CardWords } from '../../../model/views/head.ts';
import { faces, fontsOf } from './fonts.ts';
import { colours, stitchedCloth } from './look.ts';

const [WIDTH, HEIGHT, LEFT, TEXT_WIDTH, CLOTH] = [1200, 630, 124, 800, 220];
/** The label and the title are centred on this line. */
const MIDDLE = 337;
/** Room for the letters that reach out of their line, such as j. */
const BLEED = 8;
const HEADING_WIDTH = TEXT_WIDTH + 2 * BLEED;
const TITLE = { sizes: [92, 76, 62], smallest: 50, height: 300 };
const MONO = { ...faces.mono, fontSize: 22, lineHeight: 2 };

const renderer = new Renderer();
for (const font of [...fontsOf('bold'), ...fontsOf('mono')]) await renderer.registerFont(font);

const box = (style: CSSProperties, ...children: Node[]): Node => ({ type: 'container', style, children });

const text = (words: string, style: CSSProperties): Node => ({
  type: 'text',
  // The word joiner keeps "month-end" on one line.
  text: drawable(words).replaceAll('-', '-\u2060'),
  style: {
    display: 'block',
    width: TEXT_WIDTH,
    overflowWrap: 'anywhere',
    textOverflow: 'ellipsis',
    lineClamp: 1,
    ...style,
  },
});

/** What every card of a site has: the ledger's page, the company's name and its address. */
function groundOf({ company, host }: CardWords): Node {
  const at = (left: number, top: number): CSSProperties => ({ position: 'absolute', left, top });
  return box(
    { width: WIDTH, height: HEIGHT, backgroundColor: colours.paper },
    ...[127, 539].map((top) =>
      box({ ...at(0, top), width: WIDTH, height: 2, backgroundColor: colours.rule }),
    ),
    ...[76, 84].map((left) =>
      box({ ...at(left, 0), width: 2, height: HEIGHT, backgroundColor: colours.brand }),
    ),
    { type: 'image', src: stitchedCloth(CLOTH, HEIGHT, 96), style: at(WIDTH - CLOTH, 0) },
    text(company, { ...at(LEFT, 32), ...faces.bold, fontSize: 44, lineHeight: 1.5, color: colours.ink }),
    text(host, { ...at(LEFT, 562), ...MONO, color: colours.pen }),
  );
}

/** At the largest size that fits. A title that fits at none ends in an ellipsis. */
async function titleOf(title: string): Promise<Node> {
  // Devanagari has marks above and below the line.
  const lineHeight = /\p{Script=Devanagari}/u.test(title) ? 1.3 : 1.06;
  const style = { ...faces.bold, color: colours.ink, lineHeight, lineClamp: 'none' };
  for (const fontSize of TITLE.sizes) {
    const { height } = await renderer.measure(text(title, { ...style, fontSize }));
    if (height <= TITLE.height) return text(title, { ...style, fontSize, textWrap: 'balance' });
  }
  const lineClamp = Math.floor(TITLE.height / (TITLE.smallest * lineHeight));
  return text(title, { ...style, fontSize: TITLE.smallest, lineClamp, textWrap: 'balance' });
}

/** Three bytes a pixel, row by row, for as many rows as the drawing is tall. */
async function pixelsOf(drawing: Node, width: number): Promise<Buffer> {
  const rgba = await renderer.render(drawing, { width, format: 'raw' });
  const raw = { width, height: rgba.length / 4 / width, channels: 4 } as const;
  return sharp(rgba, { raw }).removeAlpha().raw().toBuffer();
}

const grounds = new LRUCache<string, Promise<Buffer>, CardWords>({
  max: 4,
  memoMethod: (_key, _stale, { context }) => pixelsOf(groundOf(context), WIDTH),
});
/** Used again, because megabytes of new memory for each card cost as much as its text does. */
const sparePixels: Buffer[] = [];

/** A 1200 by 630 JPEG. A title in a script that the fonts lack gives way to the tagline. */
export async function drawCard(words: CardWords): Promise<Buffer> {
  const heading = box(
    { display: 'block', width: HEADING_WIDTH, padding: BLEED, backgroundColor: colours.paper },
    text(words.label.toUpperCase(), { ...MONO, color: colours.brand, marginBottom: 8 }),
    await titleOf(canDrawTitle(words.title) ? words.title : words.tagline),
  );
  const [ground, patch] = await Promise.all([
    grounds.memo(`${words.host} ${words.company}`, { context: words }),
    pixelsOf(heading, HEADING_WIDTH),
  ]);

  // Copying the heading's rows onto the ground costs far less than a whole drawing, or sharp's composite().
  const pixels = sparePixels.pop() ?? Buffer.alloc(ground.length);
  ground.copy(pixels);
  const rowBytes = HEADING_WIDTH * 3;
  const top = MIDDLE - Math.round(patch.length / rowBytes / 2);
  for (let row = 0; row * rowBytes < patch.length; row++)
    patch.copy(pixels, ((top + row) * WIDTH + LEFT - BLEED) * 3, row * rowBytes, (row + 1) * rowBytes);

  return sharp(pixels, { raw: { width: WIDTH, height: HEIGHT, channels: 3 } })
    .jpeg({ quality: 88, optimiseCoding: false })
    .toBuffer()
    .finally(() => sparePixels.push(pixels));
}
