import { inTurn, openPicture } from './open.ts';

export interface Inspection {
  fault?: 'damaged' | 'too-large' | 'script';
  hasLocation: boolean;
}

/** EXIF's pointer to its GPS section, in either byte order, or XMP's tag. */
// eslint-disable-next-line no-control-regex
const LOCATION = /\x88\x25\x00\x04|\x25\x88\x04\x00|GPSLatitude/;
/** Harmless in an <img>, but the file also has an address of its own. */
const SCRIPT = /<(\w+:)?script\b|<[^<>]*\son[a-z]+\s*=|javascript:/i;

/** Decodes the whole picture, because a file that was cut short still has a good header. */
export function inspectPicture(read: () => Promise<Buffer>): Promise<Inspection> {
  return inTurn(async () => {
    const bytes = await read();
    try {
      const picture = await openPicture(bytes);
      const { format, exif, xmp } = await picture.metadata();
      await picture.resize(64, 64, { fit: 'fill' }).raw().toBuffer();
      const hasLocation = [exif, xmp].some((block) => block && LOCATION.test(block.toString('latin1')));
      return format === 'svg' && SCRIPT.test(bytes.toString())
        ? { fault: 'script', hasLocation }
        : { hasLocation };
    } catch (cause) {
      // A sharp that cannot load is no fault of the picture.
      await import('sharp');
      return {
        fault: /pixel limit/.test((cause as Error).message) ? 'too-large' : 'damaged',
        hasLocation: false,
      };
    }
  });
}
