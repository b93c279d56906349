// A translation's form edits by the original's paths. The loader must then show each text in its place.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { wordingOf } from '../../src/editing/translations/wording.ts';
import { readDataFile } from '../../src/load/read/file.ts';
import { layOver } from '../../src/load/translations/lay-over.ts';
import { wordsIn } from '../../src/load/translations/words.ts';
import { navigation } from '../../src/model/data/navigation.ts';
import { applyPatches } from '../../src/patch/patch.ts';
import { STRAY, translatedValues } from '../../src/patch/translation/values.ts';
import { complete } from '../support/complete.ts';

const FILE = 'content/data/navigation.mr.yaml';
const NOTE = '# Translated from version 3fa9c1d2e4b7 of the original.\n';
const MENUS = `links:
  - { label: About, link: /about }
  - { label: Write, link: /contact }
  - { label: Demo, link: /contact?subject=A+demo }
action: { label: Start, link: /contact }
footer:
  - { title: Firm, links: [{ label: About, link: /about }] }
  - { title: Help, links: [{ label: Write, link: /contact }] }
`;
const whole = stringify(complete(navigation, parse(MENUS)));
const original = readDataFile('navigation', 'content/data/navigation.yaml', whole);
const wording = wordingOf(original.partial, navigation);

const valuesOf = (text) => translatedValues(FILE, text, wording);
const edited = (text, ...edits) =>
  edits.reduce((now, edit) => applyPatches(now, valuesOf(now).patchesFor(edit)), text);
const set = (path, value) => ({ type: 'set', path, value });
const remove = (path) => ({ type: 'remove', path });
const at = (value, path) => path.reduce((holder, step) => holder?.[step], value);

test('an item is given with its naming key, after any that has the same name', () => {
  expect(edited(NOTE, set(['links', 0, 'label'], 'परिचय'))).toBe(
    `${NOTE}links:\n  - link: /about\n    label: परिचय\n`,
  );
  expect(parse(edited(NOTE, set(['links', 2, 'label'], 'डेमो'))).links).toEqual([
    { link: '/contact' },
    { link: '/contact?subject=A+demo', label: 'डेमो' },
  ]);
});

test("a link's subject is edited as words, and the link stays the item's name", () => {
  const path = ['links', 2, 'link'];
  const text = edited(NOTE, set(['links', 2, 'label'], 'डेमो'), set(path, 'डेमो & दर #1+'));
  expect(text).toContain('/contact?subject=डेमो+%26+दर+%231%2B');
  expect(at(valuesOf(text).value.words, path)).toBe('डेमो & दर #1+');
  expect(parse(edited(text, remove(path))).links[1].link).toBe('/contact?subject=A+demo');
});

test('an item is found in any order, and one that the original has lost is a stray that can be removed', () => {
  const text = 'links:\n  - { link: /gone, label: जुने }\n  - { link: /contact, label: लिहा }\n';
  const values = valuesOf(text);
  expect(values.pathAt(text.indexOf('लिहा'))).toEqual(['links', 1, 'label']);
  expect(values.value.strays.map(({ path }) => path)).toEqual([['links', 0]]);
  expect(edited(text, remove([STRAY, 'links', 0]))).toBe('links:\n  - { link: /contact, label: लिहा }\n');
});

test('whatever is typed and cleared, the site shows each text in its place, and clearing all leaves nothing', () => {
  const texts = wordsIn(parse(MENUS), navigation);
  const steps = fc.array(fc.tuple(fc.constantFrom(...texts), fc.boolean()), { maxLength: 12 });
  const holds = fc.property(steps, (typing) => {
    const wanted = new Map(texts.map((one) => [one, one.text]));
    let text = NOTE;
    for (const [index, [one, isTyped]] of typing.entries()) {
      wanted.set(one, isTyped ? `शब्द ${index}` : one.text);
      text = edited(text, isTyped ? set(one.path, wanted.get(one)) : remove(one.path));
    }
    const { partial, problems } = layOver(original, readDataFile('navigation', FILE, text), navigation);
    expect(problems).toEqual([]);
    expect(texts.map(({ path }) => at(partial, path))).toEqual([...wanted.values()]);
    expect(edited(text, ...texts.map(({ path }) => remove(path))).replace('{}\n', '')).toBe(NOTE);
  });
  fc.assert(holds, { seed: 1 });
});
