import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { bundleServer } from '../../src/build/code/server.ts';
import { codeRoot } from '../../src/load/project.ts';
import { eventually, postJson } from './support/backend.ts';
import { builtFolder, enquiry, writeFiles } from './support/site.ts';
import { startSmtp } from './support/smtp.ts';

test('dist/server, with its one package and nothing else, serves, stores, mails and lists an enquiry', async () => {
  const [folder, smtp] = [builtFolder(), await startSmtp()];
  const home = join(folder, 'dist/server');
  await bundleServer(home);
  expect(readdirSync(home)).toEqual(['main.mjs', 'package.json']);
  expect(readFileSync(join(home, 'main.mjs'), 'utf8')).not.toContain(codeRoot);

  const installed = join(codeRoot, 'node_modules/libsql');
  const manifestIn = (place) => JSON.parse(readFileSync(join(place, 'package.json'), 'utf8'));
  expect(manifestIn(home).dependencies).toEqual({ libsql: manifestIn(installed).version });
  mkdirSync(join(home, 'node_modules'));
  symlinkSync(installed, join(home, 'node_modules/libsql'), 'junction');

  const settings = Object.entries({ PORT: '0', ...smtp.settings }).map((pair) => pair.join('='));
  writeFiles(folder, { '.env': settings.join('\n') });
  const options = { cwd: folder, env: {}, encoding: 'utf8' };
  const run = (...args) => spawnSync(process.execPath, ['dist/server/main.mjs', ...args], options);
  const server = spawn(process.execPath, ['dist/server/main.mjs'], options);
  onTestFinished(() => void server.kill('SIGKILL'));
  let output = '';
  for (const stream of [server.stdout, server.stderr]) stream.on('data', (text) => (output += text));
  await eventually(() => expect(output).toMatch(/running at \S+\n/));
  const [, url] = /running at (\S+)/.exec(output);

  expect(await (await fetch(url)).text()).toBe('home page');
  expect((await fetch(`${url}/api/search?q=invoices`)).status).toBe(200);
  expect((await postJson(`${url}/api/contact`, enquiry())).status).toBe(200);
  await eventually(() => expect(smtp.messages).toHaveLength(1));
  expect(run('leads', 'list')).toMatchObject({ status: 0, stdout: expect.stringContaining(enquiry().email) });
  expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Usage:/) });
  expect(run('lead')).toMatchObject({ status: 2, stderr: expect.stringContaining('Usage:') });

  server.kill();
  expect(await once(server, 'exit')).toEqual([0, null]);
});
