import type { Site } from '../model/site.ts';
import { assemble } from './assemble.ts';
import { findDepartures, withWhereabouts } from './check/departures.ts';
import { checkSurvey } from './check/rules.ts';
import { findBase } from './git.ts';
import { arrange, isError, type Problem } from './problems.ts';
import type { Project } from './project.ts';
import type { OnParsed } from './read/mdx-faults/recover.ts';
import { surveyContent } from './survey-content.ts';
import type { Survey } from './survey.ts';

interface LoadOptions {
  /** Keeps drafts and future articles. Nothing after the loader filters them. */
  preview?: boolean;
  now?: Date;
  onParsed?: OnParsed;
}

interface LoadResult {
  /** None while any problem is an error. */
  site: Site | undefined;
  /** The same with and without `preview`: drafts are always checked. */
  problems: Problem[];
}

/** git is asked only about a broken link, so valid content never needs it. */
async function explained(problems: Problem[], survey: Survey): Promise<Problem[]> {
  if (!problems.some(({ sought }) => sought)) return problems;
  const base = findBase(survey.project.root);
  return typeof base === 'string' ? problems : withWhereabouts(problems, await findDepartures(survey, base));
}

/** The one way from content/ to a Site, for the dev server and the build. The check runs the same steps. */
export async function loadSite(
  project: Project,
  { preview = false, now = new Date(), onParsed }: LoadOptions = {},
): Promise<LoadResult> {
  const survey = await surveyContent(project, now, onParsed);
  const { problems, targets } = await checkSurvey(survey);
  const site = problems.some(isError) ? undefined : assemble(survey, targets, preview);
  return { site, problems: arrange(await explained(problems, survey), survey.texts) };
}
