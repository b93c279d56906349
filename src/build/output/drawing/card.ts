import { Renderer, type Node } from '@takumi-rs/core';
import type { CSSProperties } from 'react';
import sharp from 'sharp';
import { canDrawTitle, drawable } from '../../../common/drawable.ts';
import type { CardWords } from '../../../model/views/head.ts';
import { fitted, type Brand } from './brand.ts';
import { faces, fontsOf } from './fonts.ts';
import { FIXED_COLOURS, stitchedCloth, type Colours } from './look.ts';

const [width, height, LEFT, TEXT_WIDTH, CLOTH] = [1200, 630, 124, 800, 220];
const TITLE = { sizes: [92, 76, 62], smallest: 50, height: 300 };
const MONO = { ...faces.mono, fontSize: 22, lineHeight: 2 };
/** It has marks above and below the line, and no capitals. */
const DEVANAGARI = /\p{Script=Devanagari}/u;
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

const ledger = (colours: Colours): Node[] => [
  ...[127, 539].map((top) => box({ ...at(0, top), width, height: 2, backgroundColor: colours.rule })),
  ...[76, 84].map((left) => box({ ...at(left, 0), width: 2, height, backgroundColor: colours.brand })),
  { type: 'image', src: stitchedCloth(colours, CLOTH, height, 96), style: at(width - CLOTH, 0) },
];

function labelOf(label: string, { brand }: Colours): Node {
  const style = { color: brand, marginBottom: 8 };
  return DEVANAGARI.test(label)
    ? text(label, { ...faces.bold, fontSize: 30, lineHeight: 1.5, ...style })
    : text(label.toUpperCase(), { ...MONO, ...style });
}

/** At the largest size that fits. A title that fits at none ends in an ellipsis. */
async function titleOf(title: string): Promise<Node> {
  const lineHeight = DEVANAGARI.test(title) ? 1.3 : 1.06;
  const style = { ...faces.bold, color: FIXED_COLOURS.ink, lineHeight, lineClamp: 'none' };
  for (const fontSize of TITLE.sizes) {
    const measured = await renderer.measure(text(title, { ...style, fontSize }));
    if (measured.height <= TITLE.height) return text(title, { ...style, fontSize, textWrap: 'balance' });
  }
  const lineClamp = Math.floor(TITLE.height / (TITLE.smallest * lineHeight));
  return text(title, { ...style, fontSize: TITLE.smallest, lineClamp, textWrap: 'balance' });
}

/** The logo, and the name unless the logo spells it. A long name is set smaller, on two lines if need be. */
async function masthead(name: string, brand: Brand): Promise<Node> {
  const logo = await brand.logoOn('light', 128);
  const size = logo && fitted(logo, 480, 64);
  const room = TEXT_WIDTH - (size ? size.width + 20 : 0);
  const type =
    name.length > 32 ? { fontSize: 32, lineHeight: 1.2, lineClamp: 2 } : { fontSize: 44, lineHeight: 1.5 };
  return box(
    { ...at(LEFT, 4), height: 122, display: 'flex', alignItems: 'center', gap: 20 },
    ...(logo ? [{ type: 'image', src: logo.png, style: size } as const] : []),
    ...(logo?.isWordmark
      ? []
      : [text(name, { ...faces.bold, ...type, width: room, color: brand.colours.ink })]),
  );
}

/** A square icon with one letter, for a company whose logo is too wide for one. */
export function drawInitial(name: string, { action, onAction }: Colours): Promise<Buffer> {
  const [first] = new Intl.Segmenter().segment(drawable(name).replace(/^[^\p{L}\p{N}]+/u, ''));
  const size = { width: 512, height: 512 };
  const icon = box(
    {
      ...size,
      display: 'flex',
      alignItems: 'center',
      justifyContent: 'center',
      borderRadius: 44,
      backgroundColor: action,
    },
    {
      type: 'text',
      text: first?.segment.toUpperCase() ?? '',
      style: { ...faces.bold, fontSize: 420, lineHeight: 1, paddingTop: 8, color: onAction },
    },
  );
  return renderer.render(icon, { ...size, format: 'png' });
}

/** A 1200 by 630 JPEG. A title in a script that the fonts lack gives way to the tagline. */
export async function drawCard(
  { label, title, tagline, company, host }: CardWords,
  brand: Brand,
): Promise<Buffer> {
  const { colours } = brand;
  const card = box(
    { width, height, backgroundColor: colours.paper },
    ...ledger(colours),
    await masthead(company, brand),
    box(
      { ...at(LEFT, 137), height: 400, display: 'flex', flexDirection: 'column', justifyContent: 'center' },
      labelOf(label, colours),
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
