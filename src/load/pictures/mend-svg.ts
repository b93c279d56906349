// An SVG copied out of a web page leans on that page for its namespace and its size. As a file, it needs its own.
import { openPicture } from './open.ts';

const ROOT = /^((?:<!--[^]*?-->|(?!<!--|<svg)[^])*<svg)(\s[^>]*|)(?=>)/;
/** What a browser gives a drawing that states no size. */
const USUAL = { width: 300, height: 150 };
const TOO_SMALL = 16;

const attribute = (name: string): RegExp => new RegExp(String.raw`\s${name}\s*=\s*("[^"]*"|'[^']*')`);

/** The picture as it must be published to be seen. Anything but such an SVG comes back as it is. */
export async function mendSvg(bytes: Uint8Array): Promise<Uint8Array> {
  const { format, width, height } = await (await openPicture(bytes)).metadata();
  if (format !== 'svg') return bytes;
  // Latin-1 gives every byte back, whatever the file's encoding.
  const mended = Buffer.from(bytes)
    .toString('latin1')
    .replace(ROOT, (_, start: string, typed: string) => {
      const valueOf = (name: string): string => attribute(name).exec(typed)?.[1]?.slice(1, -1).trim() ?? '';
      const unsized = (['width', 'height'] as const).filter((side) => !/^[\d.]+[a-z]*$/i.test(valueOf(side)));
      const [, , across = 0, down = 0] = valueOf('viewBox')
        .split(/[\s,]+/)
        .map(Number);
      const hasShape = across > 0 && down > 0;
      const isUnseen = hasShape
        ? unsized.length === 2 && Math.max(width, height) < TOO_SMALL
        : Math.min(width, height) < TOO_SMALL;
      const size = hasShape ? { ...USUAL, height: Math.ceil((USUAL.width * down) / across) } : USUAL;

      const added = valueOf('xmlns') ? [] : [['xmlns', 'http://www.w3.org/2000/svg']];
      if (isUnseen) added.push(...unsized.map((side) => [side, String(size[side])]));
      const kept = added.reduce((rest, [name = '']) => rest.replace(attribute(name), ''), typed);
      return start + added.map(([name, value]) => ` ${name}="${value}"`).join('') + kept;
    });
  return Buffer.from(mended, 'latin1');
}
