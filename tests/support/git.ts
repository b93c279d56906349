import { execFileSync } from 'node:child_process';

/** Makes the project a repository whose main branch holds its files as they are now. Later calls add a commit. */
export function commitAsMain({ root }) {
  // Inside a git hook, GIT_DIR and its kin would point these commands at the real repository.
  const git = (...args) =>
    execFileSync('git', args, { cwd: root, env: { PATH: process.env.PATH }, stdio: 'pipe' });
  git('init', '--initial-branch', 'main');
  git('add', 'content');
  git('-c', 'user.name=Writer', '-c', 'user.email=writer@example.com', 'commit', '--message', 'Start');
}
