import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { Agent, request } from 'node:http';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { parse } from 'yaml';
import { followManifest } from '../../src/server/current-manifest.ts';
import { openDatabase } from '../../src/server/store/database.ts';
import { percentile, type Figure } from './figure.ts';

const ENQUIRIES = 3000;
const QUESTIONS = 1000;

const agent = new Agent({ keepAlive: true });

/** The real server on the current build, with nowhere to deliver to, whatever .env says. */
export async function startServer(DATABASE_URL: string): Promise<{ server: ChildProcess; url: string }> {
  const local = { HOST: '127.0.0.1', PORT: '0', RATE_LIMIT_PER_MINUTE: '0', DATABASE_URL };
  const server = spawn(process.execPath, ['dist/server/main.mjs'], {
    env: { ...process.env, ...local, AIRTABLE_TOKEN: '', SMTP_URL: '', ADVISOR_WEBHOOK_URL: '' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  for await (const line of createInterface(server.stdout)) {
    const [, url] = /running at (\S+)/.exec(line) ?? [];
    if (url) return { server, url };
  }
  throw new Error('The server did not start.');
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
  return { perSecond: count / ((performance.now() - start) / 1000), p95: percentile(times, 95) };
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
  const { server, url } = await startServer(databaseUrl);
  try {
    const asked = Object.keys(parse(readFileSync('scripts/bench/advisor-questions.yaml', 'utf8')).tuning);
    const message = 'We retype every purchase order into the accounts. '.repeat(10);
    const enquire = () =>
      call(`${url}/api/contact`, { id: randomUUID(), name: 'Asha', email: 'a@example.com', message });

    const advisor = await load(QUESTIONS, 4, (n) =>
      call(`${url}/api/advisor`, { message: asked[n % asked.length] }),
    );
    const alone = await load(ENQUIRIES, 1, enquire);
    const together = await load(ENQUIRIES, 16, enquire);
    await load(addresses.length, 4, (n) => call(url + addresses[n]));
    const memory = residentMegabytes(server);
    server.kill('SIGKILL');
    await once(server, 'exit');

    return [
      { name: 'Durable enquiries, 16 clients', value: together.perSecond, unit: 'a second', atLeast: 300 },
      { name: 'Durable enquiries, 1 client', value: alone.perSecond, unit: 'a second' },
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
    server.kill('SIGKILL');
    agent.destroy();
    rmSync(folder, { recursive: true, force: true });
  }
}
