import type { Settings } from '../../model/settings.ts';
import { findBase } from '../git.ts';
import { arrange, type Problem } from '../problems.ts';
import type { Project } from '../project.ts';
import { surveyContent } from '../survey-content.ts';
import { withChanges } from '../translations/changes.ts';
import { translationGaps, type TranslationGap } from '../translations/report.ts';
import { applyFixes } from './fix.ts';
import { launchProblems } from './launch.ts';
import { againstBase } from './lost-addresses.ts';
import { checkSurvey } from './rules.ts';

interface CheckOptions {
  fix?: boolean;
  /** Given, the check also lists what stands between the site and its launch. */
  launch?: Settings;
  /** Also lists the translations that are missing or stale. */
  translations?: boolean;
  /** The branch or commit whose addresses must keep working. */
  base?: string;
  /** The branch that a pull request goes into, which is the base unless one is given. */
  pullRequestBase?: string;
}

export interface CheckReport {
  problems: Problem[];
  fixed: Problem[];
  /** What the check could not do. */
  notes: string[];
  fileCount: number;
  translations?: { languages: string[]; gaps: TranslationGap[] };
}

/** One fix can uncover another, as when quoting a title reveals a misspelt fact in it. */
const FIX_ROUNDS = 20;

/** The loader's rules, and those that only the check command applies. */
export async function checkProject(project: Project, options: CheckOptions = {}): Promise<CheckReport> {
  const { fix, launch } = options;
  const now = new Date();
  const base = findBase(project.root, options.base, options.pullRequestBase);
  const fixed: Problem[] = [];

  for (let round = 0; ; round++) {
    const survey = await surveyContent(project, now);
    const problems = arrange((await checkSurvey(survey)).problems, survey.texts);
    const mended = fix && round < FIX_ROUNDS ? applyFixes(project, problems) : [];
    fixed.push(...mended);
    if (mended.length > 0) continue;

    const all = [
      ...(typeof base === 'string' ? problems : await againstBase(problems, survey, base)),
      ...(launch ? launchProblems(survey, launch) : []),
    ];
    const notes = typeof base === 'string' ? [`Skipped the check for removed addresses: ${base}.`] : [];
    const languages = survey.editions.map(({ language }) => language);
    return {
      problems: arrange(await withChanges(all, survey), survey.texts),
      fixed,
      notes,
      fileCount: survey.texts.size,
      ...(options.translations && { translations: { languages, gaps: translationGaps(survey) } }),
    };
  }
}
