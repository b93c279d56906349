import { afterAll } from 'vitest';
import { loadSite } from '../../src/load/load.ts';
import { formatProblems } from '../../src/load/problems.ts';
import type { Project } from '../../src/load/project.ts';
import { copyFixture, removeProject, type Files } from './fixture.ts';

export { fixtureText, writeFiles, type Files } from './fixture.ts';

const made: Project[] = [];

afterAll(() => made.splice(0).forEach(removeProject));

/** A temporary project: tests/fixtures/site plus these files. It is removed when the test file ends. */
export function makeProject(files: Files = {}) {
  const project = copyFixture(files);
  made.push(project);
  return project;
}

/** The Site of the fixture plus these files. Throws the check's report if they are invalid. */
export async function makeSite(files: Files = {}, options = {}) {
  const { site, problems } = await loadSite(makeProject(files), options);
  if (!site) throw new Error(formatProblems(problems));
  return site;
}
