import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { eventually } from './backend.ts';

/** Runs one of scripts/ in `cwd`. It inherits no settings, so it can reach only the stand-ins that it is given. */
export function runScript(name, args, cwd, variables = {}) {
  const child = spawn(process.execPath, [path.resolve('scripts/bundled.js'), name, ...args], {
    cwd,
    env: { PATH: process.env.PATH, NO_COLOR: '1', ...variables },
  });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'])
    child[stream].setEncoding('utf8').on('data', (text) => (output[stream] += text));
  const finished = once(child, 'close').then(([status]) => ({ status, ...output }));
  const stop = (signal) => (child.kill(signal), finished);
  onTestFinished(() => stop('SIGKILL'));
  return { output, finished, stop };
}

export async function startServerProcess(cwd, variables = {}) {
  const server = runScript('serve', [], cwd, { PORT: '0', RATE_LIMIT_PER_MINUTE: '0', ...variables });
  const url = await eventually(() => {
    const [, address] = /running at (\S+)/.exec(server.output.stdout) ?? [];
    if (!address) throw new Error(`The server has not started. ${server.output.stderr}`);
    return address;
  });
  return { ...server, url };
}
