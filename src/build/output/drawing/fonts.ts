import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

/** The rupee sign and most accents are in the second file, and Marathi is in the third. */
const SANS = [
  ['anek-latin', 'latin'],
  ['anek-latin', 'latin-ext'],
  ['anek-devanagari', 'devanagari'],
  ['anek-latin', 'vietnamese'],
];
const MONO = [['martian-mono', 'latin'], ['martian-mono', 'latin-ext'], ...SANS];

const familyOf = (files: string[][]): string => files.map((file) => file.join('-')).join(', ');

export const faces = {
  regular: { fontFamily: familyOf(SANS), fontWeight: 400 },
  bold: { fontFamily: familyOf(SANS), fontWeight: 600 },
  mono: { fontFamily: familyOf(MONO), fontWeight: 500 },
};

/** The files of a face. They come from packages, so nothing drawn depends on the machine's own fonts. */
export function fontsOf(face: keyof typeof faces): { name: string; weight: number; data: Buffer }[] {
  const { resolve } = createRequire(import.meta.url);
  const weight = faces[face].fontWeight;
  return (face === 'mono' ? MONO : SANS).map(([font, subset]) => ({
    name: `${font}-${subset}`,
    weight,
    data: readFileSync(resolve(`@fontsource/${font}/files/${font}-${subset}-${weight}-normal.woff`)),
  }));
}
