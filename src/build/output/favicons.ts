import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Site } from '../../model/site.ts';
import { codeRoot, type Project } from '../../load/project.ts';
import { colours } from './drawing/look.ts';
import type { FileMakers } from '../dist.ts';

const FAVICON = 'public/favicon.svg';
const MANIFEST_SIZES = [192, 512];

/** An .ico file is a 22-byte directory in front of a PNG. */
function icoOf(png: Buffer, size: number): Buffer {
  const directory = Buffer.from([0, 0, 1, 0, 1, 0, size, size, 0, 0, 1, 0, 32, 0, 0, 0, 0, 0, 22, 0, 0, 0]);
  directory.writeUInt32LE(png.length, 14);
  return Buffer.concat([directory, png]);
}

/** Every size of public/favicon.svg that a browser or a phone asks for. */
export function favicons(project: Project, { data: { company } }: Site): FileMakers {
  const svg = (): Buffer => project.source.read(FAVICON) ?? readFileSync(join(codeRoot, FAVICON));

  async function png(size: number, ground?: string): Promise<Buffer> {
    const { default: sharp } = await import('sharp');
    const icon = sharp(svg()).resize(size, size, { fit: 'contain', background: '#0000' });
    return icon
      .flatten(ground ? { background: ground } : false)
      .png()
      .toBuffer();
  }

  const manifest = {
    name: company.name,
    start_url: '/',
    theme_color: colours.paper,
    background_color: colours.paper,
    icons: MANIFEST_SIZES.map((size) => ({
      src: `/icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: 'image/png',
    })),
  };
  return {
    '/favicon.svg': svg,
    '/favicon.ico': async () => icoOf(await png(32), 32),
    // An iPhone paints transparent pixels black.
    '/apple-touch-icon.png': () => png(180, colours.paper),
    ...Object.fromEntries(MANIFEST_SIZES.map((size) => [`/icon-${size}.png`, () => png(size)])),
    '/site.webmanifest': () => JSON.stringify(manifest),
  };
}
