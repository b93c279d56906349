import { IMAGE_FILE } from '../read/layout.ts';
import { openPicture } from './open.ts';

export interface Inspection {
  fault?: 'heic' | 'other-kind' | 'damaged' | 'too-large' | 'script';
  hasLocation?: boolean;
}

/** EXIF's pointer to its GPS section, in either byte order, or XMP's tag. */
// eslint-disable-next-line no-control-regex
const LOCATION = /\x88\x25\x00\x04|\x25\x88\x04\x00|GPSLatitude/;
/** Harmless in an <img>, but the file also has an address of its own. */
const SCRIPT = /<(\w+:)?script\b|<[^<>]*\son[a-z]+\s*=|javascript:/i;

/** How PNG, JPEG, GIF, WebP, AVIF, TIFF and SVG files start, read as Latin-1. */
const SIGNATURE =
  /^(\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP|....ftyp.{0,24}avi[fs]|II\*|MM.\*|(\xef\xbb\xbf)?\s*<(\?xml|svg|!--|!DOCTYPE svg))/s;
const HEIC = /^....ftyp(hei[cxms]|hev[cx]|mif1)/s;

/** Decodes the whole picture, because a file that was cut short still has a good header. */
export async function inspectPicture(file: string, bytes: Buffer): Promise<Inspection> {
  const start = bytes.toString('latin1', 0, 64);
  if (!IMAGE_FILE.test(file) || !SIGNATURE.test(start))
    return { fault: HEIC.test(start) ? 'heic' : 'other-kind' };
  try {
    const picture = await openPicture(bytes);
    const { format, exif, xmp } = await picture.metadata();
    await picture.resize(64, 64, { fit: 'fill' }).raw().toBuffer();
    if (format === 'svg' && SCRIPT.test(bytes.toString())) return { fault: 'script' };
    return { hasLocation: [exif, xmp].some((block) => block && LOCATION.test(block.toString('latin1'))) };
  } catch (cause) {
    // A sharp that cannot load is no fault of the picture.
    await import('sharp');
    return { fault: /pixel limit/.test((cause as Error).message) ? 'too-large' : 'damaged' };
  }
}
