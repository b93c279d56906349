import { expect, test } from 'vitest';
import { loadSite } from '../../src/load/load.ts';
import { makeProject } from '../support/project.ts';

test('the fixture site loads with no error and no warning', async () => {
  const { site, problems } = await loadSite(makeProject());
  expect(problems).toEqual([]);
  expect(site.pages.map(({ address }) => address)).toEqual(expect.arrayContaining(['/', '/about']));
});
