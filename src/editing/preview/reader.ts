import pLimit from 'p-limit';
import type { BuildSettings } from '../../build/output/manifest.ts';
import { keepTree } from '../../build/pages/mdx/parsed-bodies.ts';
import { sitePages, type SitePages } from '../../build/pages/site-pages.ts';
import { LRUCache } from 'lru-cache';
import { againstBase } from '../../load/check/lost-addresses.ts';
import { checkSurvey } from '../../load/check/rules.ts';
import type { Base } from '../../load/git.ts';
import { assemble } from '../../load/assemble.ts';
import { arrange, isError, type Problem } from '../../load/problems.ts';
import type { Project } from '../../load/project.ts';
import type { Source } from '../../load/sources/source.ts';
import { surveyContent } from '../../load/survey-content.ts';
import type { Survey } from '../../load/survey.ts';
import type { Site } from '../../model/site.ts';
import { withExamplePicture } from './specimen.ts';

/** Each keystroke compiles a new body, so the old ones must give way. */
const COMPILED_BODIES = 200;

export type Drawable = SitePages & { site: Site };

interface Reading {
  survey: Survey;
  problems: Problem[];
  /** None while an error stops the site from being drawn. Drafts are in it. */
  drawable?: Drawable;
}

/** Reads any version of the content. Versions share one memory, so each costs only what differs from the last. */
export interface Reader {
  projectOf(source: Source): Project;
  survey(source: Source): Promise<Survey>;
  /** With a base, it also finds the addresses that have been lost since, as the check of a pull request does. */
  read(source: Source, base?: Base): Promise<Reading>;
}

export function createReader(onDisk: Project, settings: BuildSettings): Reader {
  const memory = new Map();
  const bodies = new LRUCache<string, string>({ max: COMPILED_BODIES });
  const compiled = {
    get: (key: string) => bodies.get(key),
    set: (key: string, mdx: string) => (bodies.set(key, mdx), mdx),
  };
  // Two versions read at once would push each other's files out of the memory.
  const inTurn = pLimit(1);
  const projectOf = (source: Source): Project => ({ ...onDisk, source: withExamplePicture(source), memory });
  const surveyOf = (source: Source): Promise<Survey> =>
    surveyContent(projectOf(source), new Date(), keepTree);

  async function read(source: Source, base?: Base): Promise<Reading> {
    const survey = await surveyOf(source);
    const { problems, targets } = await checkSurvey(survey);
    const site = problems.some(isError) ? undefined : assemble(survey, targets, true);
    return {
      survey,
      problems: arrange(base ? await againstBase(problems, survey, base) : problems, survey.texts),
      drawable: site && Object.assign(sitePages(survey.project, site, settings, compiled), { site }),
    };
  }

  return {
    projectOf,
    survey: (source) => inTurn(surveyOf, source),
    read: (source, base) => inTurn(read, source, base),
  };
}
