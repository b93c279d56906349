import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { settle } from '../../src/common/settle.ts';
import { contentPath } from '../../src/editing/changes/content-path.ts';
import { bytesLike } from '../../src/editing/changes/encoding.ts';
import { mergeText } from '../../src/editing/changes/merging/merge-text.ts';
import { readText, saveText } from '../../src/editing/changes/texts.ts';
import { workingTree } from '../../src/editing/changes/working-tree.ts';
import { codeRoot, projectAt } from '../../src/load/project.ts';
import { overlay } from '../../src/load/sources/overlay.ts';
import { parseSettings } from '../../src/server/settings.ts';
import { NO_FORGE, PAGE, scratch, textOf, WRITER } from './support/changes.ts';
import { putFiles } from './support/git.ts';

const SEEDED = { seed: 15, numRuns: 300 };
const { source: content } = projectAt(codeRoot);
const read = (bytes) => readText(overlay(content, { [PAGE]: bytes }), PAGE);

test.each([
  ...['README.md', 'content', '/content/a.mdx', 'content/../a', 'content//a', 'content/a/', 'content/a\\b'],
  ...['content/.git/config', 'content/.gitattributes', 'content/GIT~1/a', 'content/a\nb', 'content/a:b'],
  `content/${'a'.repeat(300)}`,
])('%j is no path of content', (file) => expect(() => contentPath(file)).toThrow('plain names'));

describe('bytes', () => {
  const variants = (text) => {
    let line = 0;
    const crlf = text.replaceAll('\n', '\r\n');
    const mixed = text.replaceAll('\n', () => (line++ % 3 ? '\n' : '\r\n'));
    return [text, crlf, `\uFEFF${text}`, mixed].map((variant) => Buffer.from(variant));
  };
  const linesOf = (bytes) => Buffer.from(bytes).toString('latin1').split('\n');

  test('in every text of content/, saving changes no byte, and a one-word edit changes one line', () => {
    const files = content.list('content').filter((file) => /\.(mdx?|ya?ml|svg)$/.test(file));
    expect(files).not.toEqual([]);
    for (const file of files)
      for (const bytes of [content.read(file), ...variants(readText(content, file))]) {
        const text = read(bytes);
        expect(bytes.equals(bytesLike(bytes, text)), file).toBe(true);
        const words = [...text.matchAll(/\w+/g)];
        if (words.length === 0) continue;
        const before = linesOf(bytes);
        const editsOneLine = ({ 0: word, index }) => {
          const after = linesOf(
            bytesLike(bytes, `${text.slice(0, index)}${word}ish${text.slice(index + word.length)}`),
          );
          const changed = after.flatMap((line, at) => (line === before[at] ? [] : [[line, before[at]]]));
          return (
            after.length === before.length &&
            changed.length === 1 &&
            changed[0][0].length === changed[0][1].length + 3
          );
        };
        const anyWord = fc.nat(words.length - 1).map((index) => words[index]);
        fc.assert(fc.property(anyWord, editsOneLine), { ...SEEDED, numRuns: 5 });
      }
  });

  test('any text comes back from any encoding and mix of line ends', () => {
    const texts = (...ends) =>
      fc.array(fc.constantFrom('a', 'b', '₹', '😀', '\n', ...ends)).map((all) => all.join(''));
    const encodings = fc.constantFrom(
      (raw) => Buffer.from(raw),
      (raw) => Buffer.from(`\uFEFF${raw}`, 'utf16le'),
      (raw) => Buffer.from(`\uFEFF${raw}`, 'utf16le').swap16(),
    );
    const holds = (raw, text, encode) => {
      const old = encode(raw);
      expect(bytesLike(old, read(old))).toEqual(old);
      expect(read(bytesLike(old, text))).toBe(text);
    };
    fc.assert(fc.property(texts('\r', '\r\n'), texts(), encodings, holds), SEEDED);
  });

  test('a new line ends as the one before it does', () =>
    expect(`${bytesLike(Buffer.from('a\r\nb\nc\r\n'), 'a\n1\nb\n2\nc\n')}`).toBe('a\r\n1\r\nb\n2\nc\r\n'));

  test('a file that saving would damage, or that is too large, is not opened', () => {
    expect(() => read(Buffer.from('caf\xe9', 'latin1'))).toThrow('not UTF-8');
    expect(() => read(Buffer.from('a\0b'))).toThrow('not UTF-8');
    expect(() => read(Buffer.alloc(500_001, 'a'))).toThrow('500 kB');
  });
});

describe('merging', () => {
  test('edits of one paragraph merge, unless they are of one word or of words side by side', () => {
    expect(mergeText('One of two and three', 'one of two and three', 'one of two and 3')).toBe(
      'One of two and 3',
    );
    expect(mergeText('a: 2,000\n', 'a: 1,000\n', 'a: 1,500\n')).toEqual([
      { mine: 'a: 2,000\n', theirs: 'a: 1,500\n' },
    ]);
    expect(mergeText('6 lakh', '5 lakh', '5 crore')).toEqual([{ mine: '6 lakh', theirs: '5 crore' }]);
    expect(
      mergeText('Count on Friday, and twice.', 'Count on Monday, and once.', 'Count on Sunday, and once.'),
    ).toMatchObject([{ mine: 'Count on Friday, and twice.', theirs: 'Count on Sunday, and twice.' }]);
  });

  test('each choice settles its own part, and "both" keeps two lines', () => {
    const parts = mergeText('1\n\nb\n\n3', 'a\n\nb\n\nc', 'x\n\nB\n\nz');
    expect(settle({ parts }, ['theirs', 'both'])).toBe('x\n\nB\n\n3\nz');
  });

  test('no word that either side has added is lost', () => {
    const tokens = fc.array(fc.constantFrom('a ', 'b ', 'c', '\n', '\n\n'), { maxLength: 30 });
    const holds = (base, [at, cut], [other, otherCut]) => {
      const edit = (start, count, word) => base.toSpliced(start % (base.length + 1), count, word).join('');
      const merged = mergeText(edit(at, cut, 'MINE '), base.join(''), edit(other, otherCut, 'THEIRS '));
      const text = typeof merged === 'string' ? merged : settle({ parts: merged }, []);
      expect(text.match(/MINE|THEIRS/g).sort()).toEqual(['MINE', 'THEIRS']);
    };
    const splice = fc.tuple(fc.nat(30), fc.nat(3));
    fc.assert(fc.property(tokens, splice, splice, holds), SEEDED);
  });
});

describe('saving', () => {
  async function save(onDisk, request) {
    const root = scratch();
    if (onDisk !== undefined) putFiles(root, { [PAGE]: onDisk });
    const change = workingTree(projectAt(root), parseSettings(NO_FORGE)).open('any');
    return { saved: await saveText(change, WRITER, { file: PAGE, ...request }), file: await textOf(change) };
  }

  test('what changed meanwhile is merged, and a clash writes nothing', async () => {
    expect((await save('a\n\nB\n', { base: 'a\n\nb\n', text: 'A\n\nb\n' })).file).toBe('A\n\nB\n');
    expect(await save('c\n', { base: 'a\n', text: 'b\n' })).toEqual({
      saved: { clash: { file: PAGE, parts: [{ mine: 'b\n', theirs: 'c\n' }] }, theirs: 'c\n' },
      file: 'c\n',
    });
  });

  test('a save whose reply was lost does not clash with the next, even after a colleague’s edit', async () => {
    const request = { base: 'H\n\nb\n', unanswered: ['Hel\n\nb\n', 'Hell\n\nb\n'], text: 'Hello\n\nb\n' };
    expect((await save('Hel\n\nb\n', request)).file).toBe('Hello\n\nb\n');
    expect((await save('Hel\n\nB\n', request)).file).toBe('Hello\n\nB\n');
    expect((await save('H\n\nB\n', request)).file).toBe('Hello\n\nB\n');
  });

  test('a file that was removed meanwhile stays removed, but a new one is made', async () => {
    expect(await save(undefined, { base: 'a', text: 'b' })).toMatchObject({
      saved: { theirs: null },
      file: undefined,
    });
    expect((await save(undefined, { base: '', text: 'b' })).file).toBe('b');
  });

  test('nothing is saved that could not be opened again', async () => {
    expect((await save('a', { base: 'a', text: 'b\0\r\n\uD83D' })).saved).toEqual({ text: 'b\n\uFFFD' });
    await expect(save('a', { base: 'a', text: '₹'.repeat(200_000) })).rejects.toMatchObject({ status: 413 });
  });
});
