// The content/ folder of a released user. When this fails, change the code: a new field needs a default.
import { cpSync, mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { filesBelow, hashOf } from '../../src/load/cache.ts';
import { codeRoot, projectAt } from '../../src/load/project.ts';
import { removeProject } from '../support/fixture.ts';
import { build, run } from '../support/scripts.ts';

const RELEASED = join(codeRoot, 'tests/server/fixtures/version-1-site');

// Not makeProject, which fills in whatever today's schemas require.
const project = projectAt(mkdtempSync(join(tmpdir(), 'site-')));
cpSync(RELEASED, project.root, { recursive: true });
afterAll(() => removeProject(project));

const contentOf = (root) => hashOf(...filesBelow(join(root, 'content')).map((file) => readFileSync(file)));
const built = (file) => readFileSync(join(project.dist, 'client', file), 'utf8');

test('the released site has not been edited', () => {
  expect(contentOf(RELEASED)).toBe('7eac80423def6df1ca0c');
});

test('it passes the check', async () => {
  const { status, output } = await run(project, 'check');
  expect(status, output).toBe(0);
});

test('it builds unchanged, with every page at its address and no text missing', async () => {
  await build(project);
  expect(contentOf(project.root)).toBe(contentOf(RELEASED));
  for (const [file, words] of Object.entries({
    'index.html': 'href="/articles/month-end"',
    'about.html': 'We have delivered',
    'contact.html': 'hello@example.com',
    'support-bots.html': 'It reads your manuals and quotes them.',
    'articles/month-end.html': 'Reconcile the bank every morning.',
    '404.html': 'Fixture Works',
  })) {
    expect(built(file)).toContain(words);
    expect(built(file)).not.toMatch(/[>"]undefined[<"]|\[object Object]/);
  }
  expect(built('_redirects')).toContain('/who-we-are /about 301');
}, 180_000);
