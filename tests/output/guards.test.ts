import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { linksIn, RenderedLinks } from '../../src/build/output/rendered-links.ts';
import { overBudget } from '../../e2e/support/script-budget.ts';
import { createProgress } from '../../src/build/progress.ts';
import { makeProject, makeSite } from '../support/project.ts';

const site = await makeSite();

describe('links in the rendered HTML', () => {
  function problemsOf(pages) {
    const links = new RenderedLinks();
    for (const [address, html] of Object.entries(pages)) links.add(address, linksIn(html));
    return links
      .problems(site, (path) => path === '/rates.pdf')
      .map(({ file, message }) => `${file}: ${message}`);
  }
  const ABOUT = { '/about': '<h2 id="team">Team</h2>' };

  test.each([
    '/about#team',
    '/who-we-are#team',
    '/rates.pdf',
    '/about?a=1&amp;b=2',
    'https://example.net/x',
    'mailto:a@example.com',
  ])('%s passes', (href) => expect(problemsOf({ ...ABOUT, '/': `<a href="${href}">A</a>` })).toEqual([]));

  test.each([
    ['<a href="/gone">A</a>', 'leads to no page or file'],
    ['<img src="/gone.png">', 'leads to no page or file'],
    ['<a href="/about#gone">A</a>', 'leads to no section of that page'],
    ['<a href="#team">A</a>', 'leads to no section of that page'],
    ['<a href="#">A</a>', 'leads nowhere'],
  ])('%s fails', (html, reason) => {
    expect(problemsOf({ ...ABOUT, '/': html })).toEqual([
      expect.stringMatching(`^content/pages/index.mdx: .*${reason}`),
    ]);
  });

  test('a fault that many pages share is reported once', () => {
    const html = '<a href="/gone">A</a>';
    expect(problemsOf({ '/': html, '/about': html, '/contact': html })).toEqual([
      expect.stringContaining('on 3 pages'),
    ]);
  });
});

test('the script budget names the page that is over it, and its largest files', () => {
  const { root } = makeProject({
    'client/shared.js': randomBytes(600),
    'client/heavy.js': randomBytes(700),
    'client/light.html': '<script data-scripts="/shared.js"></script>',
    'client/heavy.html': '<script data-scripts="/shared.js /heavy.js"></script>',
  });
  expect(overBudget(join(root, 'client'), 1000)).toEqual([
    expect.stringMatching(
      /^heavy\.html loads 1\.3 kB .* budget is 1\.0 kB.* \/heavy\.js \(0\.7 kB\), \/shared\.js/,
    ),
  ]);
});

test('a build reports its progress only after three silent seconds', () => {
  vi.useFakeTimers();
  const lines = [];
  const count = createProgress(10, (line) => lines.push(line.trim()));
  count('Compiled');
  vi.advanceTimersByTime(3000);
  count('Compiled');
  count('Compiled');
  vi.useRealTimers();
  expect(lines).toEqual(['Compiled: 2 of 10']);
});
