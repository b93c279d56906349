import { expect, test } from 'vitest';
import { nearestPages } from '../../src/web/shell/search/nearest-pages.ts';

const pages = [
  '/',
  '/pricing',
  '/privacy',
  '/industries',
  '/industries/realestate',
  '/articles/ERPGuide2024',
].map((url) => ({ url }));

test.each([
  ['a typo', '/pricng', ['/pricing']],
  ['an old extension', '/Pricing.php', ['/pricing']],
  ['another folder and hyphens', '/sectors/real-estate/', ['/industries/realestate']],
  ['a link cut short', '/articles/erpg', ['/articles/ERPGuide2024']],
  ['a page that is gone from its list', '/industries/shipping', ['/industries']],
  ['nothing like any page', '/wp-admin', []],
  ['broken escapes', '/%E0%A4', []],
])('suggests the nearest pages for %s', (_, path, urls) => {
  expect(nearestPages(path, pages).map(({ url }) => url)).toEqual(urls);
});
