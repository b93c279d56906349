import { posix } from 'node:path';
import { git, UsageError } from '../git.ts';
import type { FileStat, Source } from './source.ts';

const BATCH_BYTES = 32_000_000;
const TREE_ENTRY = /(\d+) blob (\w+) +(\d+)\t([^\0]+)\0/g;
/** What git says of a symbolic link: the object that it leads to, or two lines on why there is none. */
const LINK_TARGET = /^(\w+) (\w+) (\d+)$|^\w+ \d+\n.*$/gm;

/** The files as a commit holds them. A file's version is git's own name for its bytes. */
export function commitSource(root: string, commit: string): Source {
  function ask(args: string[], questions: string[] = []): Buffer {
    const answer = git(root, args, questions.map((question) => `${question}\n`).join(''));
    if (!answer) throw new UsageError(`git could not read the files of ${commit}.`);
    return answer;
  }

  const tree = ask(['ls-tree', '-r', '-z', '--long', '--end-of-options', commit, 'content', 'public']);
  const stats = new Map<string, FileStat | undefined>();
  const links: string[] = [];
  for (const [, mode, version = '', size, file = ''] of tree.toString().matchAll(TREE_ENTRY)) {
    stats.set(file, { size: Number(size), version });
    if (mode === '120000') links.push(file);
  }
  if (links.length > 0) {
    const names = links.map((file) => `${commit}:./${file}`);
    const targets = ask(['cat-file', '--batch-check', '--follow-symlinks'], names).toString();
    [...targets.matchAll(LINK_TARGET)].forEach(([, version = '', type, size], index) =>
      stats.set(links[index] ?? '', type === 'blob' ? { size: Number(size), version } : undefined),
    );
  }

  const blobs = new Map<string, Buffer>();

  /** Files of one kind are wanted together, and starting git costs more than reading hundreds. */
  function fetchWithItsKind(file: string, wanted: FileStat): void {
    const batch = [wanted];
    let room = BATCH_BYTES;
    for (const [other, stat] of stats) {
      if (!stat || stat === wanted || blobs.has(stat.version)) continue;
      if (posix.extname(other) === posix.extname(file) && (room -= stat.size) > 0) batch.push(stat);
    }
    const versions = batch.map(({ version }) => version);
    const answers = ask(['cat-file', '--batch'], versions);
    let offset = 0;
    for (const { version, size } of batch) {
      // Each answer is a line that names the object, its bytes and a line feed.
      const start = answers.indexOf('\n', offset) + 1;
      blobs.set(version, answers.subarray(start, start + size));
      offset = start + size + 1;
    }
  }

  return {
    list: (folder) => [...stats.keys()].filter((file) => file.startsWith(`${folder}/`)).sort(),
    stat: (file) => stats.get(file),
    read(file) {
      const stat = stats.get(file);
      if (stat && !blobs.has(stat.version)) fetchWithItsKind(file, stat);
      return stat && blobs.get(stat.version);
    },
  };
}
