import { describe, expect, test } from 'vitest';
import { headersFile, redirectsFile } from '../../src/build/output/hosts.ts';
import { requireApi } from '../../src/build/output/require-api.ts';
import { securityHeaders } from '../../src/model/security-headers.ts';
import { makeProject } from '../support/project.ts';

const manifest = {
  scriptHashes: ['sha256-boot'],
  apiUrl: 'https://api.example.org',
  redirects: { '/old': '/about', '/blog/first/': '/articles/first' },
  translations: [{ language: { prefix: '/mr' } }],
};

describe('_redirects', () => {
  /** Both hosts take the first rule that matches. */
  function ruleFor(address, own, isValid = () => true) {
    const rules = redirectsFile(manifest, own)
      .split('\n')
      .map((line) => line.split(' '));
    const matches = ([from]) =>
      from === address || (from.endsWith('*') && address.startsWith(from.slice(0, -1)));
    return rules.filter(isValid).find(matches).slice(1).join(' ');
  }
  const onCloudflare = ([, , status]) => /^\d+$/.test(status);

  test('an alias is forced on Netlify, where its redirect page would win, and is a plain 301 on Cloudflare', () => {
    expect(ruleFor('/old', [])).toBe('/about 301!');
    expect(ruleFor('/old', [], onCloudflare)).toBe('/about 301');
  });

  test("an unknown address in a language gets that language's 404 page, unless the owner has a rule for it", () => {
    expect(ruleFor('/mr/nothing', [])).toBe('/mr/404.html 404');
    expect(ruleFor('/mr/offer', ['/mr/offer /mr 302'])).toBe('/mr 302');
  });

  test("the owner's rules are kept: a wildcard hides no alias, and a rule for the same address wins", () => {
    const own = ['/blog/* /articles 302', '/old /contact 302'];
    expect(ruleFor('/blog/first', own, onCloudflare)).toBe('/articles/first 301');
    expect(ruleFor('/blog/other', own)).toBe('/articles 302');
    expect(ruleFor('/old', own)).toBe('/contact 302');
  });
});

describe('_headers', () => {
  /** As on Cloudflare, the last block for a path is the only one. */
  function blocksOf(...own) {
    const blocks = headersFile(manifest, own)
      .split(/^(?=\S)/m)
      .map((block) => block.trim().split(/\n\s*/));
    return Object.fromEntries(blocks.map(([path, ...lines]) => [path, lines]));
  }
  const ours = Object.entries(securityHeaders(manifest)).map(([name, value]) => `${name}: ${value}`);
  const named = (pattern, ...own) => blocksOf('/*', ...own)['/*'].filter((line) => pattern.test(line));

  test("the owner's blocks are merged with ours and with each other", () => {
    expect(
      blocksOf(
        ...['# Mine', '/*', 'X-Robots-Tag: noai', '/rates.pdf', 'X-Robots-Tag: noindex', '! X-Frame-Options'],
        ...[
          '/assets/*',
          'Access-Control-Allow-Origin: *',
          '/*',
          'Link: <https://example.net>; rel=preconnect',
        ],
        ...['https://:project.pages.dev/*', 'X-Robots-Tag: none'],
      ),
    ).toEqual({
      '/*': [...ours, 'X-Robots-Tag: noai', 'Link: <https://example.net>; rel=preconnect'],
      '/assets/*': ['Cache-Control: public, max-age=31536000, immutable', 'Access-Control-Allow-Origin: *'],
      '/*.page.json': ['X-Robots-Tag: noindex'],
      '/site-data/*': ['X-Robots-Tag: noindex'],
      '/rates.pdf': ['X-Robots-Tag: noindex', '! X-Frame-Options'],
      'https://:project.pages.dev/*': ['X-Robots-Tag: none'],
    });
  });

  test.each(['x-frame-options: SAMEORIGIN', '! X-Frame-Options'])('"%s" takes the place of ours', (line) => {
    expect(named(/x-frame-options/i, line)).toEqual([line]);
  });

  test("the owner's policy widens ours, so that the site's scripts and forms still work", () => {
    const policies = named(
      /^content-security-policy/i,
      "content-security-policy: script-src 'self' https://stats.example.net; frame-ancestors 'self'; upgrade-insecure-requests;",
    );
    expect(policies).toHaveLength(1);
    expect(policies[0].split('; ')).toEqual(
      expect.arrayContaining([
        "script-src 'self' 'sha256-boot' https://stats.example.net",
        "connect-src 'self' https://api.example.org",
        "frame-ancestors 'self'",
        "object-src 'none'",
        'upgrade-insecure-requests',
      ]),
    );
  });
});

test("a static host's own build stops when the forms would have nowhere to go", () => {
  const project = makeProject();
  expect(() => requireApi(project, {}, { NETLIFY: 'true' })).toThrow(/^Netlify .* Set API_URL/);
  expect(() => requireApi(project, {}, { CF_PAGES: '1' })).toThrow(/^Cloudflare Pages .* Set API_URL/);
  expect(() => requireApi(project, {}, {})).not.toThrow();
  expect(() => requireApi(project, { API_URL: 'https://api.example.org' }, { CF_PAGES: '1' })).not.toThrow();
  const proxied = makeProject({ 'public/_redirects': '/api/* https://api.example.org/api/:splat 200' });
  expect(() => requireApi(proxied, {}, { NETLIFY: 'true' })).not.toThrow();
});
