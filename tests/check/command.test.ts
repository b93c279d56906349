import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { codeRoot } from '../../src/load/project.ts';
import { makeProject } from '../support/project.ts';
import { article, ARTICLE, product, PRODUCT } from './support.ts';

function check({ root }, args = [], env = {}) {
  const command = [join(codeRoot, 'scripts/company-site.js'), 'check', ...args];
  return spawnSync(process.execPath, command, {
    cwd: root,
    encoding: 'utf8',
    env: { PATH: process.env.PATH, ...env },
  });
}

const faulty = makeProject({
  [ARTICLE]: article().replace('title: New\n', ''),
  [PRODUCT]: product('', 'See 100% of [us](/abuot).'),
  'content/claims/other.mdx': product('', '<Calout>A</Calout>'),
});

test('three mistakes in three files are reported in one run, each under its source line', () => {
  const { status, stdout } = check(faulty);
  expect(status).toBe(1);
  expect(stdout).toContain('content/articles/new.mdx:1:1 error: The field "title" is missing.');
  expect(stdout).toContain('content/claims/other.mdx:6:1 error: There is no block called <Calout>.');
  expect(stdout).toContain(
    [
      'content/products/new.mdx:6:18 error: There is no page at "/abuot".',
      '  6 | See 100% of [us](/abuot).',
      '    |                  ^',
      '  Did you mean "/about"?',
    ].join('\n'),
  );
  expect(stdout).toMatch(/3 errors and 0 warnings\.\n$/);
});

test('--format json prints the problems and nothing else', () => {
  const { stdout, stderr } = check(faulty, ['--format', 'json']);
  expect(JSON.parse(stdout).problems.at(-1)).toEqual({
    file: PRODUCT,
    line: 6,
    column: 18,
    severity: 'error',
    message: 'There is no page at "/abuot".',
    hint: 'Did you mean "/about"?',
  });
  expect(stderr).toBe('Skipped the check for removed addresses: this is not a git checkout.\n');
});

test('--format github annotates each line and writes the job summary', () => {
  const summary = join(faulty.root, 'summary.md');
  const { stdout } = check(faulty, ['--format=github'], { GITHUB_STEP_SUMMARY: summary });
  expect(stdout.split('\n')).toContain(
    '::error file=content/products/new.mdx,line=6,col=18::There is no page at "/abuot".%0ADid you mean "/about"?',
  );
  expect(readFileSync(summary, 'utf8')).toContain(
    '| error | content/claims/other.mdx, line 6 | There is no block called \\<Calout\\>. | Did you mean \\<Callout\\>? |',
  );
});

test('--fix mends what it can and says so, and a warning does not fail the run', () => {
  const project = makeProject({ [ARTICLE]: article('title: A: b', '# Title') });
  const { status, stdout } = check(project, ['--fix']);
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/Fixed content\/articles\/new.mdx:2[^]*0 errors and 1 warning\./),
  ]);
  expect(readFileSync(join(project.root, ARTICLE), 'utf8')).toBe(article('title: "A: b"', '# Title'));
});

test('--launch reads the settings from the environment', () => {
  const { status, stdout } = check(makeProject(), ['--launch'], { SITE_URL: 'https://firm.in' });
  expect([status, stdout.includes('Enquiries have no destination'), stdout.includes('SITE_URL')]).toEqual([
    1,
    true,
    false,
  ]);
});

test.each([[['--fxi']], [['--format', 'xml']]])('%j is answered with the usage', (args) => {
  const { status, stderr } = check(faulty, args);
  expect([status, stderr]).toEqual([2, expect.stringContaining('Usage: npm run check')]);
});
