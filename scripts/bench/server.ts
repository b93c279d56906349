import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { Agent, request } from 'node:http';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { parse } from 'yaml';
import { OperatorError } from '../../src/common/operator-error.ts';
import { followManifest } from '../../src/server/current-manifest.ts';
import { destinations } from '../../src/server/destinations/index.ts';
import { openDatabase } from '../../src/server/store/database.ts';
import { percentile, type Figure } from './figure.ts';

const ENQUIRIES = 3000;
const ROUNDS = 10;
const QUESTIONS = 1000;

const agent = new Agent({ keepAlive: true });

/** The real server on a checkout's build, with nowhere to deliver to, whatever .env says. */
export async function startServer(
  DATABASE_URL: string,
  cwd = '.',
): Promise<{ server: ChildProcess; url: string }> {
  const local = { HOST: '127.0.0.1', PORT: '0', RATE_LIMIT_PER_MINUTE: '0', DATABASE_URL };
  const nowhere = Object.fromEntries(destinations.map(({ needs }) => [needs[0], '']));
  // The first release has no dist/server.
  const args = existsSync(path.join(cwd, 'scripts/bundled.js'))
    ? ['scripts/bundled.js', 'serve']
    : ['dist/server/main.mjs'];
  const server = spawn(process.execPath, args, {
    cwd,
    env: { ...process.env, ...local, ...nowhere, ADVISOR_WEBHOOK_URL: '' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  for await (const line of createInterface(server.stdout)) {
    const [, url] = /running at (\S+)/.exec(line) ?? [];
    if (url) return { server, url };
  }
  throw new OperatorError(`The server in ${path.resolve(cwd)} did not start. Is it built?`);
}

async function call(url: string, body?: object): Promise<void> {
  const headers = { 'Content-Type': 'application/json', 'Accept-Encoding': 'br' };
  const sent = request(url, { agent, headers, method: body ? 'POST' : 'GET' }).end(JSON.stringify(body));
  const [response] = await once(sent, 'response');
  const reply = await text(response);
  if (response.statusCode !== 200) throw new Error(`${url} answered ${response.statusCode}: ${reply}`);
}

/** Makes `count` calls from several clients, each of which waits for its reply. */
async function load(count: number, clients: number, send: (index: number) => Promise<void>) {
  const times: number[] = [];
  const start = performance.now();
  let next = 0;
  const client = async (): Promise<void> => {
    while (next < count) {
      const sentAt = performance.now();
      await send(next++);
      times.push(performance.now() - sentAt);
    }
  };
  await Promise.all(Array.from({ length: clients }, client));
  return { seconds: (performance.now() - start) / 1000, p95: percentile(times, 95) };
}

/** Each server's enquiries a second. They take turns, in an order that alternates, so that a busy spell falls on both. */
async function enquiryRates(urls: string[], clients: number): Promise<number[]> {
  const message = 'We retype every purchase order into the accounts. '.repeat(10);
  const servers = urls.map((url) => ({ url, seconds: 0 }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const one of round % 2 ? servers.toReversed() : servers) {
      const enquire = () =>
        call(`${one.url}/api/contact`, { id: randomUUID(), name: 'Asha', email: 'a@example.com', message });
      one.seconds += (await load(ENQUIRIES / ROUNDS, clients, enquire)).seconds;
    }
  }
  return servers.map(({ seconds }) => ENQUIRIES / seconds);
}

/** The peak resident size on Linux; elsewhere the size now. */
function residentMegabytes({ pid }: ChildProcess): number {
  const status = `/proc/${pid}/status`;
  const kibibytes = existsSync(status)
    ? /VmHWM:\s*(\d+)/.exec(readFileSync(status, 'utf8'))?.[1]
    : execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' });
  return (Number(kibibytes) * 1024) / 1e6;
}

async function countStored(databaseUrl: string): Promise<number> {
  const database = await openDatabase(databaseUrl);
  const [row] = await database.read<{ stored: number }>('SELECT count(*) AS stored FROM enquiries');
  database.close();
  return row?.stored ?? 0;
}

export async function measure(): Promise<Figure[]> {
  const { addresses } = followManifest('dist/manifest.json')();
  // Beside the project, because the system's temporary folder may be in memory, where a sync costs nothing.
  mkdirSync('.cache', { recursive: true });
  const folder = mkdtempSync(path.resolve('.cache/bench-'));
  const databaseUrl = `file:${folder}/site.db`;
  const started: ChildProcess[] = [];
  try {
    const { server, url } = await startServer(databaseUrl);
    started.push(server);
    const urls = [url];
    const against = process.env.BENCH_AGAINST;
    if (against) {
      const other = await startServer(`file:${folder}/other.db`, against);
      started.push(other.server);
      urls.push(other.url);
    }
    const asked = Object.keys(parse(readFileSync('scripts/bench/advisor-questions.yaml', 'utf8')).tuning);
    const advisor = await load(QUESTIONS, 4, (n) =>
      call(`${url}/api/advisor`, { message: asked[n % asked.length] }),
    );
    const [alone = 0] = await enquiryRates(urls, 1);
    const [together = 0, theirs] = await enquiryRates(urls, 16);
    await load(addresses.length, 4, (n) => call(url + addresses[n]));
    const memory = residentMegabytes(server);
    server.kill('SIGKILL');
    await once(server, 'exit');

    return [
      { name: 'Durable enquiries, 16 clients', value: together, unit: 'a second', atLeast: 300 },
      ...(theirs
        ? [
            { name: `The same in ${against}`, value: theirs, unit: 'a second' },
            { name: 'Ours against theirs', value: together / theirs, unit: '×', atLeast: 1.75 },
          ]
        : []),
      { name: 'Durable enquiries, 1 client', value: alone, unit: 'a second' },
      {
        name: 'Lost after SIGKILL',
        value: 2 * ENQUIRIES - (await countStored(databaseUrl)),
        unit: '',
        under: 1,
      },
      { name: 'Advisor p95, 4 clients', value: advisor.p95, unit: 'ms', under: 50 },
      { name: 'Server memory after all that and every page', value: memory, unit: 'MB', under: 200 },
    ];
  } finally {
    for (const server of started) server.kill('SIGKILL');
    agent.destroy();
    rmSync(folder, { recursive: true, force: true });
  }
}
