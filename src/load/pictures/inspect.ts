import { IMAGE_FILE } from '../read/layout.ts';
import type { Markup } from '../read/markup.ts';
import { openPicture } from './open.ts';

export interface Inspection {
  fault?: 'heic' | 'other-kind' | 'damaged' | 'too-large' | 'script';
  hasLocation?: boolean;
}

/** EXIF's pointer to its GPS section, in either byte order, or XMP's tag. */
// eslint-disable-next-line no-control-regex
const LOCATION = /\x88\x25\x00\x04|\x25\x88\x04\x00|GPSLatitude/;
/** How PNG, JPEG, GIF, WebP, AVIF, TIFF and SVG files start, read as Latin-1. */
const SIGNATURE =
  /^(\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP|....ftyp.{0,24}avi[fs]|II\*|MM.\*|(\xef\xbb\xbf)?\s*<(\?xml|svg|!--|!DOCTYPE svg))/s;
const HEIC = /^....ftyp(hei[cxms]|hev[cx]|mif1)/s;

/** A script is harmless in an <img>, but the file also has an address of its own. */
async function holdsScript(svg: string): Promise<boolean> {
  const { markupIn } = await import('../read/markup.ts');
  // Each tag is read alone, so that one inside an entity's definition is found too.
  const tags = svg.split('<').flatMap((piece) => markupIn(`<${piece}>`));
  const runs = ({ name, attributes }: Markup): boolean =>
    /(^|:)script$/i.test(name) || Object.keys(attributes).some((key) => /^on/i.test(key));
  return /javascript:/i.test(svg) || tags.some(runs);
}

/** Decodes the whole picture, because a file that was cut short still has a good header. */
export async function inspectPicture(file: string, bytes: Buffer): Promise<Inspection> {
  const start = bytes.toString('latin1', 0, 64);
  if (!IMAGE_FILE.test(file) || !SIGNATURE.test(start))
    return { fault: HEIC.test(start) ? 'heic' : 'other-kind' };
  try {
    const picture = await openPicture(bytes);
    const { format, exif, xmp } = await picture.metadata();
    await picture.resize(64, 64, { fit: 'fill' }).raw().toBuffer();
    if (format === 'svg' && (await holdsScript(bytes.toString()))) return { fault: 'script' };
    return { hasLocation: [exif, xmp].some((block) => block && LOCATION.test(block.toString('latin1'))) };
  } catch (cause) {
    // A sharp that cannot load is no fault of the picture.
    await import('sharp');
    return { fault: /pixel limit/.test((cause as Error).message) ? 'too-large' : 'damaged' };
  }
}
