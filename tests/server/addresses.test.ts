import fc from 'fast-check';
import { expect, test } from 'vitest';
import { redirectLocation, resolveAddress } from '../../src/model/resolve-address.ts';
import { manifest } from './support/site.ts';

test.each(manifest.addresses)('%s is a page', (address) => {
  expect(resolveAddress(address, manifest)).toEqual({ kind: 'page', address });
});

test.each([
  ['/old-about', '/about'],
  ['/Old-About.html', '/about'],
  ['/about/', '/about'],
  ['/about.html', '/about'],
  ['/index.html', '/'],
  ['/about/index', '/about'],
  ['/articles/erpguide', '/articles/ERPGuide'],
])('%s leads to %s in one step', (path, to) => {
  expect(resolveAddress(path, manifest)).toEqual({ kind: 'redirect', to });
});

test.each(['/nothing', '/about/more', '/%E0%A4', '//elsewhere.test/', '/constructor'])(
  '%s is missing',
  (path) => {
    expect(resolveAddress(path, manifest)).toEqual({ kind: 'missing' });
  },
);

test('whatever is asked for, a redirect goes to a page of the site', () => {
  const piece = fc.constantFrom(
    '/',
    '\\',
    '%2F',
    '%',
    '..',
    'About',
    'old-about',
    '.html',
    'index',
    'x.test',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 4 }), (pieces) => {
      const found = resolveAddress(`/${pieces.join('')}`, manifest);
      return found.kind !== 'redirect' || manifest.addresses.includes(found.to);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('a redirect keeps the query, ahead of any anchor', () => {
  expect(redirectLocation('/about', '?a=$&')).toBe('/about?a=$&');
  expect(redirectLocation('/#faq', '?a=1')).toBe('/?a=1#faq');
  expect(redirectLocation('/पु', '')).toBe('/%E0%A4%AA%E0%A5%81');
});
