import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { setTimeout } from 'node:timers/promises';

const PATIENCE_MS = 20_000;
const children: ChildProcess[] = [];

export interface Started {
  child: ChildProcess;
  output(): string;
}

/** Starts a program that stopAll will end. It inherits none of the site's settings, so it can deliver nothing outside. */
export function start(program: string, args: string[], { cwd, env }: SpawnOptions = {}): Started {
  const child = spawn(program, args, {
    cwd,
    env: { PATH: process.env.PATH, HOME: process.env.HOME, ...env },
  });
  children.push(child);
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  return { child, output: () => output };
}

/** Newest first, so that a browser goes before its screen. */
export const stopAll = (): void => children.reverse().forEach((child) => child.kill());

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Tries until `look` gives something. `failure` says what did not happen. */
export async function waitFor<Value>(
  look: () => Value | Promise<Value>,
  failure: () => string,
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
  throw new Error(failure() + lastError);
}
