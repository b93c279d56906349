import { git } from '../git.ts';
import type { Problem } from '../problems.ts';
import { decode } from '../read/decode.ts';
import type { Translation, Survey } from '../survey.ts';
import { isSameVersion, linesToTranslate, versionOfWords } from './version.ts';

const MOST_COMMITS = 200;
const WORDS_AROUND = 5;

/** Each version of a file that git holds, newest first, under any name that it has had. */
function* pastTexts(root: string, file: string, commit: string): Iterable<string> {
  const options = ['--follow', '--name-only', '--relative', '--format=%x00%H', `--max-count=${MOST_COMMITS}`];
  const log = git(root, [
    '-c',
    'core.quotePath=false',
    'log',
    ...options,
    '--end-of-options',
    commit,
    '--',
    file,
  ]);
  for (const entry of log?.toString().split('\0').slice(1) ?? []) {
    const [id, name] = entry.split('\n').filter(Boolean);
    const bytes = name && git(root, ['cat-file', 'blob', `${id}:./${name}`]);
    if (bytes) yield decode(bytes).text ?? '';
  }
}

/** A paragraph as it was and as it is, without most of what the two share at either end. */
function differingParts(was: string, now: string): string[] {
  const [old, current] = [was.split(' '), now.split(' ')];
  const shortest = Math.min(old.length, current.length);
  let [start, end] = [0, 0];
  while (start < shortest && old[start] === current[start]) start++;
  while (start + end < shortest && old.at(-1 - end) === current.at(-1 - end)) end++;
  const [from, cut] = [Math.max(0, start - WORDS_AROUND), Math.max(0, end - WORDS_AROUND)];
  const part = (words: string[]): string =>
    `${from > 0 ? '… ' : ''}${words.slice(from, words.length - cut).join(' ')}${cut > 0 ? ' …' : ''}`;
  return [`- ${part(old)}`, `+ ${part(current)}`];
}

/**
 * How the original's words differ from the version that a translation follows: - before an old line, and + before
 * a new one. None where git does not hold that version.
 */
export async function changesSince(
  root: string,
  { original, schema, follows, isCards }: Translation,
  commit = 'HEAD',
): Promise<string[] | undefined> {
  if (!follows) return undefined;
  const [{ readTyped }, { diffArrays }] = await Promise.all([import('../read/file.ts'), import('diff')]);
  for (const text of pastTexts(root, original.file, commit)) {
    const past = readTyped(original.file, text, schema);
    if (!isSameVersion(follows.version, versionOfWords(past, schema), isCards)) continue;
    const [was = [], now = []] = [past, original].map((read) => {
      const { fields, body } = linesToTranslate(read, schema);
      return isCards ? fields : [...fields, ...body];
    });
    const parts = diffArrays(was, now);
    const isReworded = (at: number): boolean =>
      Boolean(parts[at]?.removed && parts[at + 1]?.added && parts[at].count === parts[at + 1]?.count);
    return parts.flatMap(({ value, added, removed }, at) => {
      if (isReworded(at))
        return value.flatMap((line, index) => differingParts(line, parts[at + 1]?.value[index] ?? ''));
      return isReworded(at - 1) || !(added || removed)
        ? []
        : value.map((line) => `${added ? '+' : '-'} ${line}`);
    });
  }
  return undefined;
}

/** Adds what has changed to each warning about a stale translation. */
export async function withChanges(problems: Problem[], { editions, project }: Survey): Promise<Problem[]> {
  const standings = editions.flatMap((edition) => edition.standings);
  const explained = problems.map(async (problem) => {
    const translation = problem.isStale && standings.find(({ file }) => file === problem.file);
    if (!translation) return problem;
    const changes = await changesSince(project.root, translation);
    const unknown = 'git does not hold the version that was translated, so compare the two in full.';
    return changes ? { ...problem, changes } : { ...problem, hint: `${unknown} ${problem.hint}` };
  });
  return Promise.all(explained);
}
