import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { nginxAddresses, nginxHeaders } from '../../src/build/output/hosts.ts';
import { codeRoot } from '../../src/load/project.ts';
import { isInstalled } from '../support/programs.ts';
import { makeProject, writeFiles } from '../support/project.ts';

const LONG = `/articles/${'a-long-name-'.repeat(12)}end`;
const manifest = {
  scriptHashes: ['sha256-boot'],
  apiUrl: '',
  addresses: ['/', '/about', '/articles', '/articles/ERPguide', '/mr', '/mr/about', LONG],
  redirects: { '/old.php': '/about', '/team/': '/about', '/docs/index.html': '/about' },
};

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server.address().port;
}

describe.skipIf(!isInstalled('nginx'))('deploy/nginx.conf, in an nginx that already has a map', () => {
  const api = createServer(({ method, headers }, response) =>
    response.end(`${method} ${headers['x-forwarded-for']}`),
  );
  let nginx,
    url,
    log = '';
  const get = (path, options?) => fetch(url + path, { redirect: 'manual', ...options });

  beforeAll(async () => {
    const project = makeProject();
    const spare = createServer();
    const port = await listen(spare);
    spare.close();
    const pages = ['/index', '/404', '/mr/404', ...manifest.addresses.slice(1)];
    const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
      (name) => `${name}_temp_path ${name};`,
    );
    writeFiles(project, {
      ...Object.fromEntries(pages.map((address) => [`client${address}.html`, address])),
      'client/assets/chunk.js': '',
      'client/about.page.json': JSON.stringify(LONG),
      'nginx/addresses.map': nginxAddresses(manifest),
      'nginx/headers.conf': nginxHeaders(manifest),
      'site.conf': readFileSync(join(codeRoot, 'deploy/nginx.conf'), 'utf8')
        .replaceAll('/srv/company-site', project.root)
        .replace('listen 80', `listen 127.0.0.1:${port}`)
        .replace('127.0.0.1:3000', `127.0.0.1:${await listen(api)}`),
      'main.conf': `daemon off; pid pid; events {}
        http { access_log off; ${temporary.join(' ')} map $http_upgrade $upgrade { default a; } include site.conf; }`,
    });
    // Started by root, its workers run as nobody.
    chmodSync(project.root, 0o755);
    nginx = spawn('nginx', ['-p', project.root, '-c', 'main.conf', '-e', 'stderr']);
    nginx.stderr.on('data', (text) => (log += text));
    url = `http://127.0.0.1:${port}`;
    await vi.waitFor(() => get('/').catch(() => expect.fail(`nginx does not answer. ${log}`)), 10_000);
  });

  afterAll(async () => {
    api.close();
    if (nginx.kill()) await once(nginx, 'exit');
  });

  test('serves each page at its address, with the headers', async () => {
    for (const address of manifest.addresses) {
      const reply = await get(address);
      expect([reply.status, await reply.text()]).toEqual([200, address === '/' ? '/index' : address]);
      expect(reply.headers.get('Content-Security-Policy')).toContain('sha256-boot');
    }
    expect((await get('/assets/chunk.js')).headers.get('Cache-Control')).toContain('immutable');
  });

  test("compresses a page's data, has it revalidated, and keeps only that out of search engines", async () => {
    expect(Object.fromEntries((await get('/about.page.json')).headers)).toMatchObject({
      'cache-control': 'no-cache',
      'content-encoding': 'gzip',
      'x-robots-tag': 'noindex',
    });
    expect((await get('/about')).headers.has('X-Robots-Tag')).toBe(false);
  });

  test.each([
    ['/old.php?a=1', '/about?a=1'],
    ['/team', '/about'],
    ['/docs/index.html', '/about'],
    ['/About/', '/about'],
    ['/about/index', '/about'],
    ['/index.html', '/'],
    ['/articles/erpguide', '/articles/ERPguide'],
    [`${LONG}.html`, LONG],
  ])('sends %s on', async (from, to) => {
    const { status, headers } = await get(from);
    expect([status, headers.get('Location')]).toEqual([301, to]);
  });

  test.each(['/oldXphp', '/about/more', '/x/about', '/hi/about', '/mrs', '/404', '/404.html'])(
    'gives %s the 404 page',
    async (address) => {
      const reply = await get(address);
      expect([reply.status, await reply.text()]).toEqual([404, '/404']);
    },
  );

  test.each(['/mr/nothing', '/mr/about/more?a=1', '/mr/404', '/mr/404.html'])(
    'gives %s the Marathi 404 page',
    async (address) => {
      const reply = await get(address);
      expect([reply.status, await reply.text()]).toEqual([404, '/mr/404']);
    },
  );

  test('passes a form on to the API', async () => {
    const reply = await get('/api/contact', { method: 'POST', body: 'name=Asha' });
    expect(await reply.text()).toBe('POST 127.0.0.1');
    expect(reply.headers.has('Content-Security-Policy')).toBe(false);
  });
});
