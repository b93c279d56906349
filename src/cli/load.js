// A command runs from a bundle of its TypeScript, which is kept until a file in it changes.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { accessSync, constants, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

export const root = fileURLToPath(new URL('../../', import.meta.url));

/** A bundle names packages by their full paths, so a project that has moved needs a new one. */
export const hashOf = (files) =>
  files
    .reduce((hash, file) => hash.update(readFileSync(file)), createHash('sha256').update(root))
    .digest('hex');

function isCurrent(folder) {
  try {
    const { files, hash } = JSON.parse(readFileSync(join(folder, 'stamp.json'), 'utf8'));
    return hashOf(files) === hash;
  } catch {
    return false;
  }
}

function writable(folder) {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
    return folder;
  } catch {
    // A read-only checkout only loses speed.
    const temporary = mkdtempSync(join(tmpdir(), 'company-site-'));
    process.on('exit', () => rmSync(temporary, { recursive: true, force: true }));
    return temporary;
  }
}

export async function load(name) {
  let folder = join(root, '.cache/bin', name);
  if (!isCurrent(folder)) {
    folder = writable(folder);
    // In a process of its own, so that a server does not keep the bundler's memory.
    const args = [join(root, 'src/cli/compile.js'), name, folder];
    const { status } = spawnSync(process.execPath, args, { stdio: ['ignore', 'inherit', 'inherit'] });
    if (status !== 0) process.exit(status ?? 1);
  }
  const part = (file) => import(pathToFileURL(join(folder, file)).href);
  return { ...(await part('command.mjs')), ...(await part('errors.mjs')) };
}
