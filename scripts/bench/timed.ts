import { spawnSync } from 'node:child_process';

export interface Usage {
  seconds: number;
  cpuSeconds: number;
  peakMegabytes: number;
}

const REPORT = `import { writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';
if (isMainThread) process.on('exit', () => writeSync(2, '\\nusage ' + JSON.stringify(process.resourceUsage())));`;

/** Runs a Node script to its end. Processor time and memory cover its threads, but not programs that it starts. */
export function timed(args: string[], cwd: string, node: string = process.execPath): Usage {
  const env = { ...process.env, ASTRO_TELEMETRY_DISABLED: '1' };
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(
    node,
    ['--import', `data:text/javascript,${encodeURIComponent(REPORT)}`, ...args],
    { cwd, env, encoding: 'utf8', maxBuffer: 2 ** 28 },
  );
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0)
    throw new Error(`${args.join(' ')} failed:\n${stdout.slice(-2000)}${stderr.slice(-2000)}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(
    stderr.match(/(?<=^usage )\{.*\}/gm)?.at(-1) ?? '',
  );
  return { seconds, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, peakMegabytes: maxRSS / 1024 };
}
