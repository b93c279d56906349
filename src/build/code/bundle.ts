import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { HOUR_MS } from '../../common/days.ts';
import { OperatorError } from '../../common/operator-error.ts';
import { codeVersion, filesBelow, hashOf } from '../../load/cache.ts';
import { codeRoot } from '../../load/project.ts';
import type { Tool } from '../../model/desk/people.ts';
import type { ClientAssets } from '../../model/page-data.ts';
import { inScratch } from '../scratch.ts';
import { ASSETS_FILE } from './plugin.ts';
import { bundleServer } from './server.ts';

export interface CodeBundle {
  assets: ClientAssets;
  /** What goes into dist/, by its path there. */
  files: Map<string, Buffer>;
  loadRenderer(): Promise<unknown>;
}

/** Inside the code's folder, where the renderer can find its packages. */
export const BUNDLES: string = join(codeRoot, '.cache', 'code');
const SEAL = 'seal';

const filesIn = (folder: string): [string, Buffer][] =>
  filesBelow(folder).map((file) => [relative(folder, file).replaceAll(sep, '/'), readFileSync(file)]);

/** A crash or a full disk can leave a file empty or cut short. */
const sealOf = (folder: string): string =>
  hashOf(
    ...filesIn(folder)
      .filter(([name]) => name !== SEAL)
      .flat(),
  );

const isWhole = (folder: string): boolean =>
  existsSync(join(folder, SEAL)) && readFileSync(join(folder, SEAL), 'utf8') === sealOf(folder);

async function runVite(script: string, ...args: string[]): Promise<void> {
  const vite = spawn(process.execPath, [`src/build/code/${script}`, ...args], {
    cwd: codeRoot,
    env: { ...process.env, NODE_ENV: 'production' },
    stdio: 'inherit',
  });
  process.prependOnceListener('exit', () => vite.kill());
  const [status] = await once(vite, 'exit');
  if (status !== 0) throw new OperatorError('The code could not be bundled.');
}

export const bundleTool = (name: Tool['name'], folder: string): Promise<void> =>
  runVite('run-vite-desk.js', folder, name);

async function makeBundle(folder: string): Promise<void> {
  await inScratch(BUNDLES, async (scratch) => {
    await runVite('run-vite.js', scratch);
    await Promise.all([bundleTool('desk', join(scratch, 'desk')), bundleServer(join(scratch, 'api'))]);
    writeFileSync(join(scratch, SEAL), sealOf(scratch));
    // Another build may have got there first.
    if (isWhole(folder)) return;
    for (const other of readdirSync(BUNDLES).map((name) => join(BUNDLES, name)))
      if (other === folder || statSync(other).mtimeMs < Date.now() - HOUR_MS)
        rmSync(other, { recursive: true, force: true });
    renameSync(scratch, folder);
  });
}

/** The browser's scripts, the renderer, the server and the desk. They hold no content and no setting, so each version is made once. */
export async function bundleCode(): Promise<CodeBundle> {
  const folder = join(BUNDLES, codeVersion());
  if (!isWhole(folder)) await makeBundle(folder);
  const under = (from: string, to: string): [string, Buffer][] =>
    filesIn(join(folder, from)).map(([name, bytes]) => [`${to}/${name}`, bytes]);
  return {
    assets: JSON.parse(readFileSync(join(folder, ASSETS_FILE), 'utf8')),
    files: new Map([
      ...['chunks', 'static'].flatMap((kind) => under(`client/assets/${kind}`, `client/assets/${kind}`)),
      ...under('api', 'server'),
      ...under('desk', 'desk'),
    ]),
    loadRenderer: () => import(pathToFileURL(join(folder, 'server/entry.mjs')).href),
  };
}
