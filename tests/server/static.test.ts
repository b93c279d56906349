import { once } from 'node:events';
import { renameSync, symlinkSync } from 'node:fs';
import { request } from 'node:http';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { brotliCompressSync, brotliDecompressSync, gunzipSync } from 'node:zlib';
import { Hono } from 'hono';
import { expect, onTestFinished, test } from 'vitest';
import { createApp } from '../../src/server/app.ts';
import { followManifest } from '../../src/server/current-manifest.ts';
import { listen } from '../../src/server/listen.ts';
import { securityHeaders } from '../../src/model/security-headers.ts';
import { parseSettings } from '../../src/server/settings.ts';
import { builtFolder, manifest, writeFiles } from './support/site.ts';

const SCRIPT = Array.from({ length: 2000 }, (_, n) => `export const value${n} = ${n * n};`).join('\n');

async function serve(files = {}) {
  const folder = builtFolder({ 'dist/client/assets/app-1a2b.js': SCRIPT, ...files });
  const getManifest = followManifest(path.join(folder, 'dist/manifest.json'));
  const app = createApp(new Hono(), path.join(folder, 'dist/client'), getManifest);
  const { url, close } = await listen(app, parseSettings({ PORT: '0' }));
  onTestFinished(close);

  // Not fetch, which would tidy the path and decompress the body.
  async function get(path, headers = {}, method = 'GET') {
    const [response] = await once(request(url, { path, headers, method }).end(), 'response');
    const bytes = await buffer(response);
    return { status: response.statusCode, headers: response.headers, bytes, text: bytes.toString() };
  }
  return { folder, get };
}

test.each([
  ['/', 'home page'],
  ['/articles', 'list of articles'],
  ['/articles/ERPGuide?from=mail', 'the guide'],
])('%s is served from its flat file', async (address, text) => {
  const { get } = await serve();
  expect(await get(address)).toMatchObject({
    status: 200,
    text,
    headers: { 'content-type': 'text/html; charset=utf-8' },
  });
});

test('an alias is a 301 that keeps the query', async () => {
  const { get } = await serve();
  expect(await get('/old-about?a=1')).toMatchObject({ status: 301, headers: { location: '/about?a=1' } });
});

test('an unknown address gets the 404 page with status 404, which is never kept as immutable', async () => {
  const { get } = await serve();
  for (const address of ['/nothing', '/404', '/404.html', '/assets', '/assets/gone-1a2b.js', '/%E0%A4']) {
    expect(await get(address)).toMatchObject({
      status: 404,
      text: 'no such page',
      headers: { 'cache-control': 'no-cache' },
    });
  }
});

test("an unknown address in a language gets that language's 404 page, which is no page itself", async () => {
  const translations = [{ language: { prefix: '/mr' } }];
  const { get } = await serve({
    'dist/manifest.json': JSON.stringify({ ...manifest, translations }),
    'dist/client/mr/404.html': 'पान सापडले नाही',
  });
  for (const address of ['/mr', '/mr/about', '/mr/404', '/mr/404.html', '/%6Dr/404.html', '/mr/%E0%A4'])
    expect(await get(address)).toMatchObject({ status: 404, text: 'पान सापडले नाही' });
  for (const address of ['/mrs', '/hi/about'])
    expect(await get(address)).toMatchObject({ status: 404, text: 'no such page' });
});

test('nothing outside dist/client is served, nor dot files or the files meant for a static host', async () => {
  const { folder, get } = await serve({
    '.env': 'private',
    'dist/client/.env': 'private',
    'dist/client/_headers': 'private',
    'dist/client/.well-known/security.txt': 'public',
  });
  symlinkSync(path.join(folder, '.env'), path.join(folder, 'dist/client/link.txt'));
  const addresses = ['/../manifest.json', '/..%2fmanifest.json', '/..%5cmanifest.json'];
  for (const address of [...addresses, '/.env', '/_headers', '/link.txt', '/about.html%00']) {
    expect(await get(address), address).toMatchObject({ status: 404, text: 'no such page' });
  }
  expect(await get('/%2e%2e/%2e%2e/.env')).toMatchObject({ status: 400, text: '' });
  expect((await get('/.well-known/security.txt')).text).toBe('public');
});

test.each([
  ['gzip, deflate, br', 'br', brotliDecompressSync],
  ['br;q=0.9', 'br', brotliDecompressSync],
  ['gzip, br;q=0', 'gzip', gunzipSync],
  ['', undefined, (bytes) => bytes],
])('Accept-Encoding "%s" gets %s', async (accepted, encoding, decode) => {
  const { get } = await serve({ 'dist/client/assets/app-1a2b.js.br': brotliCompressSync(SCRIPT) });
  const { headers, bytes } = await get('/assets/app-1a2b.js', { 'Accept-Encoding': accepted });
  expect(headers['content-encoding']).toBe(encoding);
  expect(headers).toMatchObject({
    vary: 'Accept-Encoding',
    'content-type': 'text/javascript; charset=utf-8',
    'cache-control': 'public, max-age=31536000, immutable',
  });
  expect(decode(bytes).toString()).toBe(SCRIPT);
  const again = await get('/assets/app-1a2b.js', {
    'Accept-Encoding': accepted,
    'If-None-Match': headers.etag,
  });
  expect(again).toMatchObject({ status: 304, headers: { vary: 'Accept-Encoding' } });
});

test('text with no brotli copy, or with one that links out of the folder, is gzipped', async () => {
  const { folder, get } = await serve({ '.env': 'private', 'dist/client/linked.js': SCRIPT });
  symlinkSync(path.join(folder, '.env'), path.join(folder, 'dist/client/linked.js.br'));
  for (const address of ['/assets/app-1a2b.js', '/linked.js']) {
    const { bytes } = await get(address, { 'Accept-Encoding': 'gzip, br' });
    expect(gunzipSync(bytes).toString()).toBe(SCRIPT);
  }
});

test('a brotli copy that is asked for by name is a plain download', async () => {
  const { get } = await serve({ 'dist/client/about.html.br': brotliCompressSync('about page') });
  const { headers } = await get('/about.html.br', { 'Accept-Encoding': 'br' });
  expect([headers['content-type'], headers['content-encoding']]).toEqual([
    'application/octet-stream',
    undefined,
  ]);
});

test.each(['/about.page.json', '/site-data/menus.1a2b.json'])(
  '%s revalidates and is not indexed',
  async (address) => {
    const { get } = await serve({ [`dist/client${address}`]: '{}' });
    expect((await get(address)).headers).toMatchObject({
      'cache-control': 'no-cache',
      'x-robots-tag': 'noindex',
    });
    expect((await get('/about')).headers).not.toHaveProperty('x-robots-tag');
  },
);

test('a picture is sent as it is, in ranges if asked, and revalidates', async () => {
  const { get } = await serve({ 'dist/client/photo.png': '0123456789' });
  const { headers, text } = await get('/photo.png', { 'Accept-Encoding': 'br' });
  expect([text, headers['content-type']]).toEqual(['0123456789', 'image/png']);
  expect(await get('/photo.png', { Range: 'bytes=2-4' })).toMatchObject({ status: 206, text: '234' });
  expect((await get('/photo.png', { 'If-None-Match': headers.etag })).status).toBe(304);
});

test('a download resumes only if the file is the one that it began with', async () => {
  const { get } = await serve({ 'dist/client/guide.pdf': '0123456789' });
  const { headers } = await get('/guide.pdf');
  const resume = (validator) => get('/guide.pdf', { Range: 'bytes=7-', 'If-Range': validator });
  for (const current of [headers.etag, headers['last-modified']])
    expect(await resume(current)).toMatchObject({ status: 206, text: '789' });
  for (const stale of ['"older"', `W/${headers.etag}`, 'Mon, 01 Jan 2024 00:00:00 GMT'])
    expect(await resume(stale)).toMatchObject({ status: 200, text: '0123456789' });
});

test('HEAD gives the headers alone, and POST is refused', async () => {
  const { get } = await serve();
  expect(await get('/about', {}, 'HEAD')).toMatchObject({
    status: 200,
    text: '',
    headers: { 'content-length': '10' },
  });
  expect(await get('/about', {}, 'POST')).toMatchObject({ status: 405, headers: { allow: 'GET, HEAD' } });
});

test('a rebuild shows with no restart, and only a changed page loses its ETag', async () => {
  const { folder, get } = await serve();
  const held = async (address) => ({ 'If-None-Match': (await get(address)).headers.etag });
  const [home, about] = [await held('/'), await held('/about')];

  const next = builtFolder({ 'dist/client/about.html': 'about anew', 'dist/client/new.html': 'new page' });
  const rebuilt = { ...manifest, addresses: [...manifest.addresses, '/new'], scriptHashes: ['sha256-new='] };
  writeFiles(next, { 'dist/manifest.json': JSON.stringify(rebuilt) });
  renameSync(path.join(folder, 'dist'), path.join(folder, 'old'));
  expect((await get('/about')).status).toBe(503);
  renameSync(path.join(next, 'dist'), path.join(folder, 'dist'));

  expect(await get('/', home)).toMatchObject({
    status: 304,
    text: '',
    headers: { 'content-security-policy': expect.stringContaining('sha256-new=') },
  });
  expect(await get('/about', about)).toMatchObject({ status: 200, text: 'about anew' });
  expect((await get('/new')).headers['content-security-policy']).toContain("'sha256-new='");
});

test('pages, files, redirects and errors all carry the security headers', async () => {
  const { get } = await serve({ 'dist/client/photo.png': '0' });
  for (const address of ['/', '/photo.png', '/old-about', '/nothing']) {
    const { headers } = await get(address);
    expect(headers['content-security-policy']).toContain("script-src 'self' 'sha256-abc=';");
    expect(headers).toMatchObject({ 'x-content-type-options': 'nosniff', 'x-frame-options': 'DENY' });
  }
});

test('the policy lets scripts and forms reach an API on another origin', () => {
  const policy = securityHeaders({ scriptHashes: [], apiUrl: 'https://api.site.test/v1' })[
    'Content-Security-Policy'
  ];
  expect(policy).toContain(
    "connect-src 'self' https://api.site.test; form-action 'self' https://api.site.test;",
  );
});
