import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { codeRoot } from '../load/project.ts';
import { readArguments } from '../server/arguments.ts';

const USAGE = `Usage: company-site serve [--no-build]

Builds the site if anything has changed, then serves it with its API. "npm start" does the same.

  --no-build  Serve dist/ as it is, as "npm run serve" does.`;

/** In a process of its own, so that the server does not keep the bundler's memory. */
async function buildIfChanged(): Promise<void> {
  const args = [join(codeRoot, 'scripts/company-site.js'), 'build', '--if-changed'];
  const build = spawn(process.execPath, args, { stdio: 'inherit' });
  const stop = (): boolean => build.kill();
  process.on('SIGTERM', stop);
  const [status] = await once(build, 'exit');
  process.off('SIGTERM', stop);
  if (status !== 0) process.exit(status ?? 1);
}

/** npx passes a signal only to the shell that it starts, and some shells then exit and leave us running. */
function stopWithParent(): void {
  const parent = process.ppid;
  setInterval(() => process.ppid !== parent && process.kill(process.pid, 'SIGTERM'), 250).unref();
}

/** An older build has no server, and one made by a global install is out of reach of its packages. */
function canRun(server: string): boolean {
  try {
    return existsSync(server) && Boolean(createRequire(server).resolve('libsql'));
  } catch {
    return false;
  }
}

export async function run(args: string[]): Promise<void> {
  const { values } = readArguments(USAGE, { args, options: { 'no-build': { type: 'boolean' } } }, 2);
  if (process.env.npm_command === 'exec') stopWithParent();
  if (!values['no-build']) await buildIfChanged();

  // The server reads the arguments for itself.
  process.argv.splice(2);
  const built = resolve('dist/server/main.mjs');
  await (canRun(built) ? import(pathToFileURL(built).href) : import('./server-alone.ts'));
}
