import { isUtf8 } from 'node:buffer';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { textOf } from '../../common/text.ts';
import type { Edit, Problem } from '../problems.ts';
import type { Project } from '../project.ts';
import { LineIndex } from '../read/positions.ts';

type Fixable = Problem & { fix: Edit };

/** Applies the fixes that do not overlap, and gives the problems that they were for. It writes UTF-8. */
function fixFile({ root, source }: Project, file: string, problems: Problem[]): Problem[] {
  const bytes = source.read(file);
  if (!bytes) return [];
  const text = textOf(bytes).replace(/^\uFEFF+/, '');
  // Writing back what could not be decoded would destroy it.
  if (text.includes('\uFFFD') && !isUtf8(bytes)) return [];
  const mark = /^\uFEFF*/.exec(bytes.toString())?.[0] ?? '';
  const index = new LineIndex(text);
  const lineEnding = /\r\n?|\n/.exec(text)?.[0] ?? '\n';

  const applied: Problem[] = [];
  let [fixed, done] = [mark, 0];
  const fixable = problems.filter((problem): problem is Fixable => problem.file === file && !!problem.fix);
  const startOf = ({ fix }: Fixable): number => index.offsetOf(fix.from);
  for (const problem of fixable.sort((a, b) => startOf(a) - startOf(b))) {
    if (startOf(problem) < done) continue;
    const { to, text: replacement, saves } = problem.fix;
    fixed += text.slice(done, startOf(problem)) + replacement.replaceAll('\n', lineEnding);
    done = index.offsetOf(to);
    if (saves) writeFileAtomic.sync(join(root, saves.file), saves.base64, 'base64');
    applied.push(problem);
  }
  writeFileAtomic.sync(join(root, file), fixed + text.slice(done));
  return applied;
}

/** Gives the problems that it mended. */
export function applyFixes(project: Project, problems: Problem[]): Problem[] {
  const files = new Set(problems.filter(({ fix }) => fix).map(({ file }) => file));
  return [...files].flatMap((file) => fixFile(project, file, problems));
}
