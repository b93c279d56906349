import sharp from 'sharp';

export const plain = (background, width = 300, height = 200) =>
  sharp({ create: { width, height, channels: 3, background } });

/** As a phone held upright saves it: stored on its side, with a location. Upright, its top half is red and the rest blue. */
export async function phonePhoto(width = 1200, height = 1800) {
  const left = await plain('red', height / 2, width)
    .png()
    .toBuffer();
  return plain('blue', height, width)
    .composite([{ input: left, left: 0, top: 0 }])
    .withMetadata({ orientation: 6 })
    .withExifMerge({
      IFD0: { Make: 'Pocketphone' },
      IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '18/1 32/1 0/1' },
    })
    .jpeg()
    .toBuffer();
}

export const svg = (inner = '<circle cx="50" cy="25" r="20"/>') =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 50">${inner}</svg>`;

/** Red, green, blue and alpha. */
export async function pixelOf(picture, left, top) {
  return [
    ...(await sharp(picture).ensureAlpha().extract({ left, top, width: 1, height: 1 }).raw().toBuffer()),
  ];
}

export const isNear = (pixel, colour) => colour.every((level, index) => Math.abs(pixel[index] - level) < 16);
