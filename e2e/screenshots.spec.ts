import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import sharp from 'sharp';
import { copyFixture, removeProject, writeFiles } from '../tests/support/fixture.ts';
import { commitAsMain } from '../tests/support/git.ts';
import { article } from '../tests/support/pages.ts';
import { plain } from '../tests/support/pictures.ts';
import { run } from '../tests/support/scripts.ts';

let project;

test.afterAll(() => removeProject(project));

test('a new draft is listed for the pull request, with phone and desktop screenshots down to its last picture', async () => {
  test.setTimeout(180_000);
  project = copyFixture();
  commitAsMain(project);
  writeFiles(project, {
    'content/articles/new.mdx': article('New', `${'A paragraph.\n\n'.repeat(120)}![A swatch](./swatch.png)`, {
      draft: true,
    }),
    'content/articles/swatch.png': await plain('#00ff00').png().toBuffer(),
  });
  const summary = join(project.root, 'summary.md');
  const result = await run(project, 'screenshots', [], { variables: { GITHUB_STEP_SUMMARY: summary } });
  expect(result.status, result.output).toBe(0);
  expect(readFileSync(summary, 'utf8')).toContain('| New | /articles/new | draft |');

  const folder = join(project.root, 'screenshots');
  expect(readdirSync(folder)).toEqual(['articles.new.desktop.png', 'articles.new.phone.png']);
  for (const [screen, width] of Object.entries({ phone: 390, desktop: 1440 })) {
    const shot = sharp(join(folder, `articles.new.${screen}.png`)).removeAlpha();
    const { data, info } = await shot.raw().toBuffer({ resolveWithObject: true });
    expect(info.width).toBe(width);
    expect(data.some((red, at) => at % 3 === 0 && red < 16 && data[at + 1] > 240)).toBe(true);
  }
});
