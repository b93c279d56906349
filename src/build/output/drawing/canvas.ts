// Text on raw pixels. Each letter is rasterised once and then copied, which is a fifth of the cost of
// rasterising each card, and no card depends on the fonts of the machine that builds it.
import type { Glyph } from 'fontkit';
import sharp from 'sharp';
import { fontIn, type Run, type TextStyle } from './typeset.ts';

/** Three bytes a pixel, row by row. */
export interface Canvas {
  width: number;
  height: number;
  pixels: Buffer;
}

/** How much of each pixel a letter covers, and where that box lies from the letter's origin. */
interface Mask {
  left: number;
  top: number;
  width: number;
  coverage: Buffer;
}

const svg = (width: number, height: number, shapes: string): ReturnType<typeof sharp> =>
  sharp(
    Buffer.from(
      `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${shapes}</svg>`,
    ),
  );

export async function canvasOf(width: number, height: number, shapes: string): Promise<Canvas> {
  return { width, height, pixels: await svg(width, height, shapes).removeAlpha().raw().toBuffer() };
}

async function maskOf({ bbox, path }: Glyph, scale: number): Promise<Mask> {
  const [left, top] = [Math.floor(bbox.minX * scale), Math.floor(-bbox.maxY * scale)];
  const [width, height] = [Math.ceil(bbox.maxX * scale) - left, Math.ceil(-bbox.minY * scale) - top];
  const shape = `<path transform="matrix(${scale} 0 0 ${-scale} ${-left} ${-top})" d="${path.toSVG()}"/>`;
  return {
    left,
    top,
    width,
    coverage: await svg(width, height, shape).extractChannel('alpha').raw().toBuffer(),
  };
}

function paint(
  canvas: Canvas,
  { left, top, width, coverage }: Mask,
  x: number,
  y: number,
  ink: Buffer,
): void {
  const { pixels } = canvas;
  for (let row = 0, at = 0; at < coverage.length; row++) {
    let byte = ((y + top + row) * canvas.width + x + left) * 3;
    for (let column = 0; column < width; column++, at++, byte += 3) {
      const share = coverage[at] as number;
      for (let channel = 0; share > 0 && channel < 3; channel++) {
        const ground = pixels[byte + channel] as number;
        pixels[byte + channel] = ground + (((ink[channel] as number) - ground) * share) / 255;
      }
    }
  }
}

const masks = new Map<string, Promise<Mask>>();

export async function writeLine(
  canvas: Canvas,
  x: number,
  baseline: number,
  runs: Run[],
  { size, colour }: TextStyle,
): Promise<void> {
  const ink = Buffer.from(colour.slice(1), 'hex');
  for (const { file, shaped } of runs) {
    const scale = size / fontIn(file).unitsPerEm;
    for (const [index, glyph] of shaped.glyphs.entries()) {
      const { xAdvance = 0, xOffset = 0, yOffset = 0 } = shaped.positions[index] ?? {};
      if (glyph.path.commands.length > 0) {
        const key = `${size} ${glyph.id} ${file}`;
        const mask = masks.get(key) ?? maskOf(glyph, scale);
        masks.set(key, mask);
        paint(
          canvas,
          await mask,
          Math.round(x + xOffset * scale),
          Math.round(baseline - yOffset * scale),
          ink,
        );
      }
      x += xAdvance * scale;
    }
  }
}
