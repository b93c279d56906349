import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Problem } from '../problems.ts';
import type { Project } from '../project.ts';
import { encodingOf } from '../read/decode.ts';
import { LineIndex } from '../read/positions.ts';

/** Applies the fixes that do not overlap, and gives the problems that they were for. All other bytes stay. */
function fixFile(root: string, file: string, problems: Problem[]): Problem[] {
  const path = join(root, file);
  const bytes = readFileSync(path);
  const encoding = encodingOf(bytes);
  const whole = new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes);
  const encode = (text: string): Buffer => {
    const encoded = Buffer.from(text, encoding === 'utf-8' ? 'utf8' : 'utf16le');
    return encoding === 'utf-16be' ? encoded.swap16() : encoded;
  };
  // Writing back what could not be decoded would destroy it.
  if (!encode(whole).equals(bytes)) return [];
  const [, mark = '', text = ''] = /^(\uFEFF*)(.*)$/s.exec(whole) ?? [];
  const index = new LineIndex(text);
  const lineEnding = /\r\n?|\n/.exec(text)?.[0] ?? '\n';

  let [fixed, done] = [mark, 0];
  const applied = problems
    .flatMap((problem) =>
      problem.fix ? [{ problem, ...problem.fix, start: index.offsetOf(problem.fix.from) }] : [],
    )
    .sort((a, b) => a.start - b.start)
    .filter(({ start, to, text: replacement }) => {
      if (start < done) return false;
      fixed += text.slice(done, start) + replacement.replaceAll('\n', lineEnding);
      done = index.offsetOf(to);
      return true;
    });
  for (const { saves } of applied) if (saves) writeFileSync(join(root, saves.file), saves.base64, 'base64');
  writeFileSync(path, encode(fixed + text.slice(done)));
  return applied.map(({ problem }) => problem);
}

/** Gives the problems that it mended. */
export function applyFixes({ root }: Project, problems: Problem[]): Problem[] {
  const fixable = problems.filter(({ fix }) => fix);
  const files = new Set(fixable.map(({ file }) => file));
  return [...files].flatMap((file) =>
    fixFile(
      root,
      file,
      fixable.filter((problem) => problem.file === file),
    ),
  );
}
