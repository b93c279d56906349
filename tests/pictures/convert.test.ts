import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { imageCache, optimiseImage } from '../../src/build/pictures/images.ts';
import { isNear, phonePhoto, pixelOf, plain, svg } from '../support/pictures.ts';
import { makeProject, writeFiles } from '../support/project.ts';

async function convert(bytes, project = makeProject()) {
  writeFiles(project, { 'content/picture': bytes });
  const used = new Set<string>();
  const image = await optimiseImage(project, 'content/picture', used);
  const read = (url) => readFileSync(join(imageCache(project), basename(url)));
  const widest = image.sources.map(({ srcSet }) => read(srcSet.split(' ').at(-2)));
  return { image, used, read, widest, project };
}

test('a phone photo comes out upright, in AVIF and WebP, with no metadata', async () => {
  const photo = await phonePhoto();
  expect(photo.includes('Pocketphone')).toBe(true);
  const { image, used, read, widest } = await convert(photo);

  expect(image).toMatchObject({ width: 1200, height: 1800 });
  expect(image.sources.map(({ type, srcSet }) => [type, srcSet.match(/\d+w\b(?=,|$)/g)])).toEqual([
    ['image/avif', ['240w', '480w', '960w', '1200w']],
    ['image/webp', ['240w', '480w', '960w', '1200w']],
  ]);
  for (const file of widest) {
    expect(isNear(await pixelOf(file, 1100, 100), [255, 0, 0])).toBe(true);
    expect(isNear(await pixelOf(file, 100, 1700), [0, 0, 255])).toBe(true);
  }
  for (const name of used) {
    const { exif, xmp, orientation } = await sharp(read(name)).metadata();
    expect([exif, xmp, orientation]).toEqual([undefined, undefined, undefined]);
  }
});

test.each([
  ['a large picture shrinks', [3200, 400], [1600, 200]],
  ['a small one is never enlarged', [90, 60], [90, 60]],
  ['a thin line keeps one pixel', [4000, 1], [1600, 1]],
  ['a screenshot of a whole page fits what the formats can hold', [40, 20_000], [32, 16_000]],
])('%s', async (_, [width, height], expected) => {
  const { image, widest } = await convert(await plain('teal', width, height).png().toBuffer());
  expect([image.width, image.height]).toEqual(expected);
  for (const file of widest)
    expect(await sharp(file).metadata()).toMatchObject({ width: expected[0], height: expected[1] });
});

test('thin coloured strokes in a screenshot stay sharper than a photo would keep them', async () => {
  const strokes = Array.from(
    { length: 30 },
    (_, at) =>
      `<path d="M${at * 3.3} 5l${(at * 7) % 5} 40" stroke="${at % 2 ? 'red' : 'blue'}" stroke-width=".4"/>`,
  );
  const screenshot = sharp(
    Buffer.from(svg(`<rect width="100" height="50" fill="white"/>${strokes.join('')}`)),
  )
    .resize(240)
    .removeAlpha();
  const truth = await screenshot.clone().raw().toBuffer();
  async function errors(bytes) {
    const outputs = await Promise.all(
      (await convert(bytes)).widest.map((file) => sharp(file).raw().toBuffer()),
    );
    return outputs.map((pixels) => pixels.reduce((sum, level, at) => sum + (level - truth[at]) ** 2, 0));
  }
  const asScreenshot = await errors(await screenshot.clone().png().toBuffer());
  const asPhoto = await errors(
    await screenshot.clone().jpeg({ quality: 100, chromaSubsampling: '4:4:4' }).toBuffer(),
  );
  asScreenshot.forEach((error, format) => expect(error).toBeLessThan(asPhoto[format]));
});

test.each([
  ['black', 'light'],
  ['white', 'dark'],
])('a %s drawing keeps its transparency and asks for a %s ground', async (fill, ground) => {
  const drawing = sharp(Buffer.from(svg(`<circle cx="50" cy="25" r="20" fill="${fill}"/>`)));
  const { image, widest } = await convert(await drawing.png().toBuffer());
  expect(image.ground).toBe(ground);
  for (const file of widest) expect((await pixelOf(file, 1, 1))[3]).toBe(0);
});

test('an opaque screenshot with an alpha channel asks for no ground', async () => {
  const { image } = await convert(await plain('white').ensureAlpha().png().toBuffer());
  expect(image).not.toHaveProperty('ground');
});

test.each([
  ['a CMYK scan', (picture) => picture.toColourspace('cmyk').jpeg()],
  ['a 16-bit PNG', (picture) => picture.toColourspace('rgb16').png()],
  ['a wide-gamut photo', (picture) => picture.withIccProfile('p3').jpeg()],
  ['a TIFF', (picture) => picture.tiff()],
])('%s keeps its colours', async (_, save) => {
  const { widest } = await convert(await save(plain('#b04030')).toBuffer());
  for (const file of widest) expect(isNear(await pixelOf(file, 9, 9), [0xb0, 0x40, 0x30])).toBe(true);
});

test('an SVG stays a vector, with its dimensions', async () => {
  const { image, read } = await convert(svg());
  expect(image).toMatchObject({ width: 100, height: 50, sources: [] });
  expect(image.src).toMatch(/\.svg$/);
  expect(read(image.src).toString()).toBe(svg());
});

test('an animated GIF keeps moving, except for a visitor who asks for less motion', async () => {
  const frames = await Promise.all(['red', 'lime', 'blue'].map((colour) => plain(colour).png().toBuffer()));
  const { image, used, read, widest } = await convert(
    await sharp(frames, { join: { animated: true } })
      .gif()
      .toBuffer(),
  );
  expect(image).toMatchObject({ width: 300, height: 200 });
  expect(image.sources.map(({ media }) => media)).toEqual(['(prefers-reduced-motion: reduce)', undefined]);
  expect(isNear(await pixelOf(widest[0], 9, 9), [255, 0, 0])).toBe(true);
  const moving = [...used]
    .filter((name) => name.endsWith('.webp'))
    .map((name) => sharp(read(name)).metadata());
  expect(await Promise.all(moving)).toMatchObject([
    { pages: 3, width: 240, height: 160 },
    { pages: 3, width: 300, height: 200 },
  ]);
});

test('a second run converts nothing, a lost file is made again, and new contents get a new address', async () => {
  const bytes = await plain('teal').png().toBuffer();
  const { image, used, project } = await convert(bytes);
  const path = join(imageCache(project), basename(image.src));
  const { ino, mtimeMs } = statSync(path);

  expect((await convert(bytes, project)).used).toEqual(used);
  expect(statSync(path)).toMatchObject({ ino, mtimeMs });
  rmSync(path);
  expect((await convert(bytes, project)).image).toEqual(image);
  expect((await convert(await plain('navy').png().toBuffer(), project)).image.src).not.toBe(image.src);
});

test('copies of one picture can be converted at once, and leave no stray file', async () => {
  const bytes = await plain('teal').jpeg().toBuffer();
  const files = Array.from({ length: 8 }, (_, index) => `content/copy-${index}.jpg`);
  const project = makeProject(Object.fromEntries(files.map((file) => [file, bytes])));
  const used = new Set<string>();
  const images = await Promise.all(files.map((file) => optimiseImage(project, file, used)));
  expect(images).toEqual(files.map(() => images[0]));
  expect(readdirSync(imageCache(project)).filter((name) => !name.endsWith('.json'))).toEqual(
    [...used].sort(),
  );
});
