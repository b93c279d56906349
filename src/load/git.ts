import { spawnSync } from 'node:child_process';

export interface Base {
  /** As a person would say it, such as origin/main. */
  name: string;
  commit: string;
}

/** A reason that the check cannot start, as against a problem in the content. */
export class UsageError extends Error {}

export function git(root: string, args: string[], input?: string): Buffer | undefined {
  const { status, stdout } = spawnSync('git', args, { cwd: root, input, maxBuffer: Infinity });
  return status === 0 ? stdout : undefined;
}

const answerTo = (root: string, ...args: string[]): string | undefined => git(root, args)?.toString().trim();

/** The commit to compare with, or the reason why there is none. */
export function findBase(root: string, asked?: string, pullRequestBase?: string): Base | string {
  if (!git(root, ['rev-parse', '--git-dir'])) return 'this is not a git checkout';
  const usual = pullRequestBase ? [`origin/${pullRequestBase}`, pullRequestBase] : ['origin/main', 'main'];
  for (const name of asked ? [asked] : usual) {
    // Where the branch set off: pages that were added to the base since then are not missing from it.
    // A shallow clone cannot tell, and has only the tip.
    const commit =
      answerTo(root, 'merge-base', '--end-of-options', name, 'HEAD') ??
      answerTo(root, 'rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`);
    if (commit) return { name, commit };
  }
  if (asked)
    throw new UsageError(`git knows no branch or commit called "${asked}". Fetch it, or check its spelling.`);
  return `the branch ${usual[1]} has not been fetched`;
}

/** Every file that has been added, changed or removed since, committed or not. */
export function changedFiles(root: string, { commit }: Base): string[] {
  const tracked = git(root, ['diff', '--name-only', '-z', '--no-renames', '--relative', commit]);
  const untracked = git(root, ['ls-files', '-z', '--others', '--exclude-standard', 'content', 'public']);
  if (!tracked || !untracked) throw new UsageError(`git could not compare the files with ${commit}.`);
  return `${tracked}${untracked}`.split('\0').filter(Boolean);
}

/** The day of each content file's last commit. Empty without the full history, in which every file looks new. */
export function commitDays(root: string): Map<string, string> {
  if (answerTo(root, 'rev-parse', '--is-shallow-repository') !== 'false') return new Map();
  const args = ['log', '--format=%x00%cs', '--name-only', '--relative', '--', 'content'];
  const log = answerTo(root, '-c', 'core.quotePath=false', ...args) ?? '';
  const commits = log.split('\0').map((commit) => commit.split('\n'));
  return new Map(
    commits.reverse().flatMap(([day = '', ...files]) => files.map((file) => [file, day] as const)),
  );
}
