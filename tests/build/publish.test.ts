import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, join, relative } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { filesBelow } from '../../src/load/cache.ts';
import { codeRoot } from '../../src/load/project.ts';
import { isInstalled } from '../support/programs.ts';
import { makeProject, writeFiles } from '../support/project.ts';

const SITE_URL = 'https://www.example.org';

/** Programs in the project's bin/ stand in for the real ones. */
function publish(step, variables, { root } = makeProject()) {
  const env = { PATH: join(root, 'bin') + delimiter + process.env.PATH, ...variables };
  return new Promise((resolve) =>
    execFile(
      'bash',
      [join(codeRoot, 'deploy/publish.sh'), step],
      { cwd: root, env },
      (error, stdout, stderr) => resolve({ status: error?.code ?? 0, output: stdout + stderr }),
    ),
  );
}
const failure = (reason) => ({ status: 1, output: expect.stringMatching(reason) });

describe.skipIf(process.platform === 'win32')('publishing', () => {
  test('names every setting that the chosen host lacks', async () => {
    expect(await publish('check', {})).toEqual({ status: 0, output: '' });
    expect(await publish('check', { CLOUDFLARE_PROJECT: 'site' })).toEqual(
      failure(/SITE_URL.*API_URL.*CLOUDFLARE_ACCOUNT_ID.*CLOUDFLARE_API_TOKEN/s),
    );
    const ssh = { SITE_URL, SSH_TARGET: 'deploy@host:/srv/site', SSH_KNOWN_HOSTS: 'host' };
    expect(await publish('check', ssh)).toEqual(failure(/^::error::Set SSH_KEY [^\n]*\n$/));
    expect(await publish('check', { ...ssh, SSH_KEY: 'key' })).toEqual({ status: 0, output: '' });
    expect(await publish('check', { ...ssh, SSH_KEY: 'key', SSH_TARGET: 'deploy@host' })).toEqual(
      failure('with its folder'),
    );
  });

  test("creates the Cloudflare project the first time, and otherwise gives Cloudflare's reason", async () => {
    const project = makeProject({
      'dist/client/index.html': 'Home',
      'dist/client/index.html.br': 'A copy',
      'dist/client/own.br': 'A download',
      'bin/npx': `#!/bin/sh
        [ "$CLOUDFLARE_API_TOKEN" = good ] || { echo "Authentication error"; exit 1; }
        case "$*" in
          *"project create site "*) mkdir created ;;
          *"deploy "*" --project-name site "*) echo $(ls "$5") >> created/uploads ;;
        esac`,
    });
    chmodSync(join(project.root, 'bin/npx'), 0o755);
    const withToken = (token) =>
      publish('cloudflare', { CLOUDFLARE_PROJECT: 'site', CLOUDFLARE_API_TOKEN: token }, project);
    expect(await withToken('bad')).toEqual(failure('Creating the project gave: Authentication error'));
    expect([(await withToken('good')).status, (await withToken('good')).status]).toEqual([0, 0]);
    expect(readFileSync(join(project.root, 'created/uploads'), 'utf8')).toBe('index.html own.br\n'.repeat(2));
  });

  test.skipIf(!isInstalled('rsync'))(
    'makes the folder on a server, and later prunes only the pages',
    async () => {
      const project = makeProject({
        'dist/client/assets/a.js': 'a',
        'dist/client/old.html': 'Old',
        'dist/manifest.json': '{}',
        'dist/server/main.mjs': '',
        'dist/server/node_modules/native.node': '',
      });
      const target = join(project.root, 'srv/site/dist');
      expect(await publish('server', { SSH_TARGET: target }, project)).toEqual({ status: 0, output: '' });
      writeFiles(project, {
        'dist/client/old.html': null,
        'dist/client/new.html': 'New',
        'srv/site/dist/site.db': 'Enquiries',
      });
      await publish('server', { SSH_TARGET: target }, project);
      expect(filesBelow(target).map((file) => relative(target, file))).toEqual([
        'client/assets/a.js',
        'client/new.html',
        'manifest.json',
        'server/main.mjs',
        'site.db',
      ]);
    },
  );

  test.skipIf(!isInstalled('curl'))('fails when the forms cannot reach the API', async () => {
    const server = createServer(({ url, headers: { origin } }, response) => {
      if (url !== '/api/health') return response.writeHead(404).end('Not found');
      response
        .writeHead(200, origin === SITE_URL ? { 'Access-Control-Allow-Origin': origin } : {})
        .end('{"status":"ok"}');
    });
    onTestFinished(() => void server.close());
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const url = `http://127.0.0.1:${server.address().port}`;

    expect((await publish('forms', { SITE_URL: `${url}/` })).status).toBe(0);
    expect((await publish('forms', { SITE_URL: `${SITE_URL}/`, API_URL: url })).status).toBe(0);
    expect(await publish('forms', { SITE_URL: `${url}/files` })).toEqual(failure('set API_URL'));
    expect(await publish('forms', { SITE_URL: 'https://example.net', API_URL: url })).toEqual(
      failure('Add https://example.net to ALLOWED_ORIGINS'),
    );
  });
});
