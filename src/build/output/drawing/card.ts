import { Renderer, type Node } from '@takumi-rs/core';
import type { CSSProperties } from 'react';
import sharp from 'sharp';
import { canDrawTitle, drawable } from '../../../common/drawable.ts';
import type { CardWords } from '../../../model/views/head.ts';
import { faces, fontsOf } from './fonts.ts';
import { colours, stitchedCloth } from './look.ts';

const [width, height, LEFT, TEXT_WIDTH, CLOTH] = [1200, 630, 124, 800, 220];
const TITLE = { sizes: [92, 76, 62], smallest: 50, height: 300 };
const MONO = { ...faces.mono, fontSize: 22, lineHeight: 2 };
const ONE_LINE = { display: 'block', width: TEXT_WIDTH, textOverflow: 'ellipsis', lineClamp: 1 };

const renderer = new Renderer();
for (const font of [...fontsOf('bold'), ...fontsOf('mono')]) await renderer.registerFont(font);

const at = (left: number, top: number): CSSProperties => ({ position: 'absolute', left, top });
const box = (style: CSSProperties, ...children: Node[]): Node => ({ type: 'container', style, children });

const text = (words: string, style: CSSProperties): Node => ({
  type: 'text',
  // The word joiner keeps "month-end" on one line.
  text: drawable(words).replaceAll('-', '-\u2060'),
  style: { ...ONE_LINE, overflowWrap: 'anywhere', ...style },
});

const LEDGER: Node[] = [
  ...[127, 539].map((top) => box({ ...at(0, top), width, height: 2, backgroundColor: colours.rule })),
  ...[76, 84].map((left) => box({ ...at(left, 0), width: 2, height, backgroundColor: colours.brand })),
  { type: 'image', src: stitchedCloth(CLOTH, height, 96), style: at(width - CLOTH, 0) },
];

/** At the largest size that fits. A title that fits at none ends in an ellipsis. */
async function titleOf(title: string): Promise<Node> {
  // Devanagari has marks above and below the line.
  const lineHeight = /\p{Script=Devanagari}/u.test(title) ? 1.3 : 1.06;
  const style = { ...faces.bold, color: colours.ink, lineHeight, lineClamp: 'none' };
  for (const fontSize of TITLE.sizes) {
    const measured = await renderer.measure(text(title, { ...style, fontSize }));
    if (measured.height <= TITLE.height) return text(title, { ...style, fontSize, textWrap: 'balance' });
  }
  const lineClamp = Math.floor(TITLE.height / (TITLE.smallest * lineHeight));
  return text(title, { ...style, fontSize: TITLE.smallest, lineClamp, textWrap: 'balance' });
}

/** A 1200 by 630 JPEG. A title in a script that the fonts lack gives way to the tagline. */
export async function drawCard({ label, title, tagline, company, host }: CardWords): Promise<Buffer> {
  const card = box(
    { width, height, backgroundColor: colours.paper },
    ...LEDGER,
    text(company, { ...at(LEFT, 32), ...faces.bold, fontSize: 44, lineHeight: 1.5, color: colours.ink }),
    box(
      { ...at(LEFT, 137), height: 400, display: 'flex', flexDirection: 'column', justifyContent: 'center' },
      text(label.toUpperCase(), { ...MONO, color: colours.brand, marginBottom: 8 }),
      await titleOf(canDrawTitle(title) ? title : tagline),
    ),
    text(host, { ...at(LEFT, 562), ...MONO, color: colours.pen }),
  );
  // sharp writes a JPEG in half of Takumi's time.
  const pixels = await renderer.render(card, { width, height, format: 'raw' });
  return sharp(pixels, { raw: { width, height, channels: 4 } })
    .removeAlpha()
    .jpeg({ quality: 88, optimiseCoding: false })
    .toBuffer();
}
