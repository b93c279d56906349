import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { OperatorError } from '../common/operator-error.ts';
import type { Project } from '../load/project.ts';
import { surveyContent } from '../load/survey-content.ts';
import { NameRefusal, planNew, type NewFile, type Plan } from './new-page.ts';
import { planTranslation, type NewTranslation, type TranslationPlan } from './translations/plan.ts';

async function writeNew({ root }: Project, file: string, bytes: Uint8Array): Promise<void> {
  await mkdir(dirname(join(root, file)), { recursive: true });
  await writeFile(join(root, file), bytes, { flag: 'wx' }).catch((cause) => {
    throw cause.code === 'EEXIST' ? new NameRefusal(`${file} already exists.`) : cause;
  });
}

export async function createTranslation(project: Project, wanted: NewTranslation): Promise<TranslationPlan> {
  const plan = planTranslation(await surveyContent(project, new Date()), wanted);
  for (const [file, bytes] of Object.entries(plan.writes)) await writeNew(project, file, bytes);
  return plan;
}

/** Carries out a plan on the disk, for `npm run new`. It never replaces a file. */
export async function createNew(project: Project, wanted: NewFile): Promise<Plan> {
  try {
    const plan = await planNew(project, wanted);
    for (const [file, bytes] of Object.entries(plan.writes)) await writeNew(project, file, bytes);
    return plan;
  } catch (cause) {
    if (!(cause instanceof NameRefusal)) throw cause;
    const advice = cause.isTaken
      ? 'Nothing was written. Choose another title, or another name with --name.'
      : 'Give one with --name.';
    throw new OperatorError(`${cause.reason} ${advice}`);
  }
}
