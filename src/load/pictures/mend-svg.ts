// An SVG copied out of a web page leans on that page for its namespace and its size. As a file, it needs its own.
import { markupIn } from '../read/markup.ts';
import { openPicture } from './open.ts';

/** What a browser gives a drawing that states no size. */
const USUAL = { width: 300, height: 150 };
const TOO_SMALL = 16;

/** The picture as it must be published to be seen. Anything but such an SVG comes back as it is. */
export async function mendSvg(bytes: Uint8Array): Promise<Uint8Array> {
  const { format, width, height } = await (await openPicture(bytes)).metadata();
  if (format !== 'svg') return bytes;
  // Latin-1 gives every byte back, whatever the file's encoding.
  const svg = Buffer.from(bytes).toString('latin1');
  const root = markupIn(svg).find(({ name }) => name === 'svg');
  if (!root) return bytes;
  const valueOf = (name: string): string => root.attributes[name]?.trim() ?? '';
  const unsized = (['width', 'height'] as const).filter((side) => !/^[\d.]+[a-z]*$/i.test(valueOf(side)));
  const [, , across = 0, down = 0] = valueOf('viewBox')
    .split(/[\s,]+/)
    .map(Number);
  const hasShape = across > 0 && down > 0;
  const isUnseen = hasShape
    ? unsized.length === 2 && Math.max(width, height) < TOO_SMALL
    : Math.min(width, height) < TOO_SMALL;
  const size = hasShape ? { ...USUAL, height: Math.ceil((USUAL.width * down) / across) } : USUAL;

  const added: Record<string, string> = valueOf('xmlns') ? {} : { xmlns: 'http://www.w3.org/2000/svg' };
  if (isUnseen) for (const side of unsized) added[side] = String(size[side]);
  if (Object.keys(added).length === 0) return bytes;
  const attributes = Object.entries({ ...root.attributes, ...added }).map(
    ([name, value]) => `${name}="${value.replaceAll('"', '&quot;')}"`,
  );
  const ending = svg.slice(root.end - (svg[root.end - 2] === '/' ? 2 : 1));
  return Buffer.from(`${svg.slice(0, root.start)}<svg ${attributes.join(' ')}${ending}`, 'latin1');
}
