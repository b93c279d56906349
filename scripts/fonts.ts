import { copyFile, readFile, writeFile } from 'node:fs/promises';
import subsetFont from 'subset-font';
import { readArguments } from '../src/server/arguments.ts';
import { cutToShapes } from './fonts/cut-to-shapes.ts';
import { SYLLABLES } from './fonts/devanagari.ts';

const USAGE = `Usage: npm run fonts

Cuts the fonts down to the letters and weights that nearly every page uses, which nearly halves them.
Run it after changing those or upgrading a font, and match the ranges in src/web/ui/styles.`;

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
const COMMON = `${ASCII}\u00a0£©°±²³·×é–—‘’“”…−`;

const OPTIONS = {
  targetFormat: 'woff2',
  keepFeatures: ['kern', 'liga', 'rvrn', 'tnum'],
  variationAxes: { wght: { min: 400, max: 700 } },
} as const;

const CUTS = [
  { font: 'anek-latin', from: 'latin', name: 'common', text: COMMON },
  { font: 'anek-latin', from: 'latin-ext', name: 'rupee', text: '₹' },
  { font: 'martian-mono', from: 'latin', name: 'common', text: COMMON },
];

/** Two fixed weights are smaller than the variable font. */
const DEVANAGARI_WEIGHTS = [400, 600];

async function save(source: string, font: string, name: string, cut: Buffer, whole: Buffer): Promise<void> {
  await writeFile(`src/web/ui/fonts/${font}-${name}.woff2`, cut);
  await copyFile(`${source}/LICENSE`, `src/web/ui/fonts/${font}-LICENSE.txt`);
  console.log(`${font}-${name}.woff2: ${cut.length} of ${whole.length} bytes`);
}

export async function run(args: string[]): Promise<void> {
  readArguments(USAGE, { args });
  for (const { font, from, name, text } of CUTS) {
    const source = `node_modules/@fontsource-variable/${font}`;
    const whole = await readFile(`${source}/files/${font}-${from}-wght-normal.woff2`);
    await save(source, font, name, await subsetFont(whole, text, OPTIONS), whole);
  }
  for (const weight of DEVANAGARI_WEIGHTS) {
    const font = 'anek-devanagari';
    const source = `node_modules/@fontsource/${font}`;
    const whole = await readFile(`${source}/files/${font}-devanagari-${weight}-normal.woff2`);
    // Marathi has its own forms of some letters. The name ends in the script's code, for the pages that preload it.
    await save(source, font, `${weight}-deva`, await cutToShapes(whole, SYLLABLES, ['mr', 'hi']), whole);
  }
}
