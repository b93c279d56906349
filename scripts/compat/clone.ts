import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { filesBelow, hashOf } from '../../src/load/cache.ts';
import { codeRoot } from '../../src/load/project.ts';
import { OperatorError } from '../../src/common/operator-error.ts';

/** The hash of each file, by name. */
type Built = Map<string, string>;

/** Checks out the working files, committed or not, as Git for Windows does. */
export function checkOut(clone: string, lineEnds: 'as .gitattributes says' | 'all CRLF'): string {
  // Inside a git hook, GIT_DIR and its kin would point these commands at the real repository.
  const git = (...args: string[]): unknown =>
    execFileSync('git', ['-c', 'core.autocrlf=true', ...args], {
      cwd: clone,
      env: { PATH: process.env.PATH },
      stdio: 'pipe',
    });
  const wantsCrlf = lineEnds === 'all CRLF';
  rmSync(clone, { recursive: true, force: true });
  mkdirSync(clone);
  git('init');
  git('--work-tree', codeRoot, 'add', '--all');
  if (wantsCrlf) writeFileSync(join(clone, '.git/info/attributes'), '* text=auto eol=crlf\n');
  git('checkout-index', '--all');
  symlinkSync(join(codeRoot, 'node_modules'), join(clone, 'node_modules'));
  if (readFileSync(join(clone, 'src/web/app/boot.js')).includes('\r\n') !== wantsCrlf)
    throw new OperatorError(
      `A clone's line ends should be ${wantsCrlf ? 'CRLF' : 'LF'}, and are not. See .gitattributes.`,
    );
  return clone;
}

function comparable(file: string): string {
  const bytes = readFileSync(file, 'latin1');
  // An SVG picture is published as it was saved, and XML reads both kinds of line end alike.
  if (file.endsWith('.svg')) return bytes.replaceAll('\r\n', '\n');
  // A brochure holds the time of its making, and an id made from that.
  return file.endsWith('.pdf') ? bytes.replace(/\(D:\d+Z\)|\/ID \[.*]/g, '') : bytes;
}

export function buildClone(clone: string): Built {
  const { status, stdout, stderr } = spawnSync(process.execPath, ['scripts/company-site.js', 'build'], {
    cwd: clone,
    env: { PATH: process.env.PATH, HOME: process.env.HOME },
  });
  if (status !== 0) throw new OperatorError(`The clone does not build:\n${stdout}${stderr}`);
  const client = join(clone, 'dist/client');
  return new Map(filesBelow(client).map((file) => [relative(client, file), hashOf(comparable(file))]));
}

export function expectSameFiles(first: Built, second: Built): void {
  const differing = [...new Set([...first.keys(), ...second.keys()])].filter(
    (name) => first.get(name) !== second.get(name),
  );
  if (differing.length > 0)
    throw new Error(`${differing.length} files differ, such as ${differing.slice(0, 5).join(', ')}.`);
}

/** Copies the clone's dist/ into a folder with nothing of the project, and installs its server's package there. */
export function installAlone(clone: string, folder: string): string {
  cpSync(join(clone, 'dist'), join(folder, 'dist'), { recursive: true });
  execFileSync('npm', ['install', '--prefix', 'dist/server'], { cwd: folder, stdio: 'pipe' });
  return folder;
}

export function expectSmallServer(folder: string): void {
  const bytes = filesBelow(join(folder, 'dist/server')).reduce((sum, file) => sum + statSync(file).size, 0);
  if (bytes >= 60e6) throw new Error(`dist/server takes ${Math.round(bytes / 1e6)} MB.`);
}
