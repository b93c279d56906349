import pLimit from 'p-limit';
import type { Sharp } from 'sharp';

/** sharp uses every core for one picture, so more at once would only fill the memory with photos. */
export const inTurn = pLimit(2);

/** sharp is slow to load, and most runs have no new picture. */
export async function openPicture(bytes: Uint8Array, { animated = false } = {}): Promise<Sharp> {
  const { default: sharp } = await import('sharp');
  // Some phones write JPEGs that raise a harmless warning, which by default would refuse them.
  return sharp(bytes, { animated, autoOrient: true, failOn: 'error' });
}
