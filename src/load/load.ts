import { pick } from '../common/values.ts';
import type { SiteData } from '../model/data/index.ts';
import type { Entry, Page, Site } from '../model/site.ts';
import { findDepartures, withWhereabouts } from './check/departures.ts';
import type { Targets } from './check/references.ts';
import { checkSurvey } from './check/rules.ts';
import { describeOutline, inListingOrder } from './entries.ts';
import { findBase } from './git.ts';
import { recall } from './memory.ts';
import { arrange, isError, type Problem } from './problems.ts';
import type { Project } from './project.ts';
import type { ReadFile } from './read/file.ts';
import type { OnParsed } from './read/mdx-faults/recover.ts';
import { resolveFields } from './resolve-fields.ts';
import { surveyContent, type Survey } from './survey.ts';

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

function assemble(survey: Survey, targets: Map<string, Targets>, preview: boolean): Site {
  const { facts } = survey;
  const targetsOf = ({ file }: ReadFile): Targets => targets.get(file) as Targets;
  const fieldsOf = (read: ReadFile): unknown =>
    resolveFields(read.fields, read.references, targetsOf(read), facts);
  const kept = survey.entries.filter(({ status }) => preview || status === 'published');

  const entries = kept.map((entry) => {
    const { collection, file, address, status, body, blocks, outline, factIds } = entry;
    const described = recall(survey.project.memory, `outline ${file}`, [outline], () =>
      describeOutline(outline, blocks),
    );
    const used = pick(facts, ...new Set(factIds.filter((id) => Object.hasOwn(facts, id))));
    const derived = { ...described, ...targetsOf(entry), fields: fieldsOf(entry), facts: used };
    return { collection, file, address, status, body, blocks, ...derived } as Entry & { address?: string };
  });
  entries.sort(inListingOrder);
  return {
    pages: entries.filter((entry): entry is Page => entry.address !== undefined),
    fragments: entries.filter(({ address }) => address === undefined),
    data: Object.fromEntries(
      Object.entries(survey.data).map(([name, read]) => [name, fieldsOf(read)]),
    ) as SiteData,
    facts,
    redirects: Object.fromEntries(
      kept.flatMap(({ aliases, address = '' }) => aliases.map((alias) => [alias, address])),
    ),
  };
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
