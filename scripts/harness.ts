// What the benchmarks and the compatibility tests both need: the site, folders to work in, and other programs.
import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { OperatorError } from '../src/common/operator-error.ts';
import { loadSite } from '../src/load/load.ts';
import { formatProblems } from '../src/load/problems.ts';
import { projectAt } from '../src/load/project.ts';
import type { Site } from '../src/model/site.ts';
import { destinations } from '../src/server/destinations/index.ts';

const PATIENCE_MS = 20_000;

// Each folder and program is cleared away by a listener of its own.
process.setMaxListeners(50);

export async function siteIn(root?: string): Promise<Site> {
  const { site, problems } = await loadSite(projectAt(root));
  if (!site) throw new OperatorError(formatProblems(problems));
  return site;
}

/** A new folder that lasts as long as this process. */
export function scratchFolder(parent: string = tmpdir()): string {
  mkdirSync(parent, { recursive: true });
  const folder = mkdtempSync(resolve(parent, 'company-site-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Tries until `look` gives something. `failure` says what did not happen. */
export async function waitFor<Value>(
  look: () => Value | Promise<Value>,
  failure: string,
): Promise<NonNullable<Value>> {
  let lastError = '';
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await setTimeout(100)) {
    try {
      const found = await look();
      if (found) return found;
    } catch (error) {
      lastError = ` (${(error as Error).message})`;
    }
  }
  throw new OperatorError(failure + lastError);
}

/**
 * Starts a program, and waits until `isReady` gives something. It is told what the program has printed.
 * The program inherits none of the site's settings, so it can deliver nothing outside.
 */
export async function start<Value>(
  [program, ...args]: [string, ...string[]],
  isReady: (output: string) => Value | Promise<Value>,
  { cwd, env }: SpawnOptions = {},
): Promise<{ child: ChildProcess; ready: NonNullable<Value> }> {
  const child = spawn(program, args, {
    cwd,
    env: { PATH: process.env.PATH, HOME: process.env.HOME, ...env },
  });
  // Newest first, so that a browser goes before its screen, and both before their folder.
  process.prependListener('exit', () => child.kill());
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const ready = await waitFor(() => isReady(output), `${program} did not start`).catch(({ message }) => {
    throw new OperatorError(`${message}:\n${output}`);
  });
  return { child, ready };
}

/** The real server on the build in `cwd`. It delivers only where `settings` say, whatever is in .env. */
export async function startServer(
  cwd: string,
  settings: Record<string, string>,
): Promise<{ child: ChildProcess; url: string }> {
  const local = { HOST: '127.0.0.1', PORT: '0', RATE_LIMIT_PER_MINUTE: '0', ADVISOR_WEBHOOK_URL: '' };
  const nowhere = Object.fromEntries(destinations.map(({ needs }) => [needs[0], '']));
  // The first release has no dist/server.
  const args = existsSync(join(cwd, 'scripts/bundled.js'))
    ? ['scripts/bundled.js', 'serve']
    : ['dist/server/main.mjs'];
  const { child, ready } = await start(
    [process.execPath, ...args],
    (output) => /running at (\S+)\n/.exec(output)?.[1],
    { cwd, env: { ...local, ...nowhere, ...settings } },
  );
  child.stderr?.pipe(process.stderr);
  return { child, url: ready };
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
