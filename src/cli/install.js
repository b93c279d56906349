import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const root = new URL('../../', import.meta.url);
const lockfile = new URL('package-lock.json', root);
const stamp = new URL('node_modules/.installed-lockfile', root);

/** Installs a clone's packages, unless they came from this lockfile. A package has none, and npm has installed its own. */
export function install() {
  if (!existsSync(lockfile)) return;
  const hash = createHash('sha256').update(readFileSync(lockfile)).digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === hash) return;
  console.log('Installing packages…');
  const { status } = spawnSync('npm ci --include=dev', { cwd: root, stdio: 'inherit', shell: true });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stamp, hash);
}
