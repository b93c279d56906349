// subset-font keeps every ligature that its letters can make, so this asks HarfBuzz for single glyphs.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { convert } from 'fontverter';
import * as hb from 'harfbuzzjs';

type Call =
  | '_initialize'
  | 'malloc'
  | `hb_${'blob_create' | 'blob_get_data' | 'blob_get_length' | 'face_create' | 'face_reference_blob'}`
  | `hb_set_${'add' | 'clear' | 'invert'}`
  | `hb_subset_input_${'create_or_fail' | 'glyph_set' | 'set' | 'set_flags' | 'unicode_set'}`
  | 'hb_subset_or_fail';
type Subsetter = Record<Call, (...args: number[]) => number> & { memory: WebAssembly.Memory };

const [WRITABLE, LAYOUT_FEATURES, NO_HINTING, NO_LAYOUT_CLOSURE] = [2, 6, 0x1, 0x200];

/** The glyphs with which a font writes each text, in each language. */
function shapes(file: Buffer, texts: string[], languages: string[]): number[][] {
  const font = new hb.Font(new hb.Face(new hb.Blob(file)));
  const buffer = new hb.Buffer();
  return languages.flatMap((language) =>
    texts.map((text) => {
      buffer.reset();
      buffer.addText(text);
      buffer.setLanguage(language);
      buffer.guessSegmentProperties();
      hb.shape(font, buffer);
      return buffer.getGlyphInfos().map(({ codepoint }) => codepoint);
    }),
  );
}

async function subset(file: Buffer, letters: Set<string>, glyphs: Set<number>): Promise<Buffer> {
  const code = await readFile(createRequire(import.meta.url).resolve('harfbuzzjs/dist/harfbuzz-subset.wasm'));
  const wasm = (await WebAssembly.instantiate(code)).instance.exports as Subsetter;
  wasm._initialize();
  const start = wasm.malloc(file.length);
  new Uint8Array(wasm.memory.buffer).set(file, start);
  const face = wasm.hb_face_create(wasm.hb_blob_create(start, file.length, WRITABLE, 0, 0), 0);

  const input = wasm.hb_subset_input_create_or_fail();
  wasm.hb_subset_input_set_flags(input, NO_HINTING | NO_LAYOUT_CLOSURE);
  const features = wasm.hb_subset_input_set(input, LAYOUT_FEATURES);
  wasm.hb_set_clear(features);
  wasm.hb_set_invert(features);
  for (const letter of letters)
    wasm.hb_set_add(wasm.hb_subset_input_unicode_set(input), letter.codePointAt(0) ?? 0);
  for (const glyph of glyphs) wasm.hb_set_add(wasm.hb_subset_input_glyph_set(input), glyph);

  const cut = wasm.hb_face_reference_blob(wasm.hb_subset_or_fail(face, input));
  const from = wasm.hb_blob_get_data(cut, 0);
  return Buffer.from(wasm.memory.buffer.slice(from, from + wasm.hb_blob_get_length(cut)));
}

/** A font with only the glyphs that these texts are written with. */
export async function cutToShapes(whole: Buffer, texts: string[], languages: string[]): Promise<Buffer> {
  const file = await convert(whole, 'truetype');
  const wanted = shapes(file, texts, languages);
  const cut = await subset(file, new Set(texts.join('')), new Set(wanted.flat()));
  // A ligature can be made by way of a glyph that no finished syllable shows.
  const lost = shapes(cut, texts, languages).flatMap(({ length }, at) =>
    length === wanted[at]?.length ? [] : texts[at % texts.length],
  );
  if (lost.length > 0) throw new Error(`The cut writes these otherwise: ${lost.slice(0, 40).join(' ')}`);
  return convert(cut, 'woff2');
}
