import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';

const DAY_MS = 86_400_000;
/** A build's folder, or a cache file that was being written. */
const OF_ONE_PROCESS = /(?:^build-|\.json\.)(\d+)$/;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const remove = (path: string): void => rmSync(path, { recursive: true, force: true, maxRetries: 3 });

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Removes what killed processes have left in a cache folder. */
export function sweep(cache: string): void {
  for (const name of existsSync(cache) ? readdirSync(cache) : []) {
    const pid = Number(OF_ONE_PROCESS.exec(name)?.[1]);
    if (!pid) continue;
    // Process ids are used again, and in a container every build has the same one.
    const age = Date.now() - (statSync(join(cache, name), { throwIfNoEntry: false })?.mtimeMs ?? 0);
    if (pid === process.pid || !isRunning(pid) || age > DAY_MS) remove(join(cache, name));
  }
}

/** Gives `work` a folder in `cache`, and removes it afterwards, or when the process is told to stop. */
export async function inScratch<Result>(
  cache: string,
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = join(cache, `build-${process.pid}`);
  function stop(signal: NodeJS.Signals): never {
    remove(folder);
    process.exit(128 + constants.signals[signal]);
  }
  SIGNALS.forEach((signal) => process.on(signal, stop));
  try {
    mkdirSync(folder, { recursive: true });
    return await work(folder);
  } finally {
    remove(folder);
    SIGNALS.forEach((signal) => process.off(signal, stop));
  }
}
