import { appendFileSync } from 'node:fs';
import { colours } from '../common/terminal.ts';
import { asAnnotations, asJson, asSummary, asText, remarksOf } from '../load/check/formats.ts';
import { UsageError } from '../load/git.ts';
import { checkProject } from '../load/check/run.ts';
import { isError } from '../load/problems.ts';
import { readArguments } from '../server/arguments.ts';
import { OperatorError } from '../common/operator-error.ts';
import { ownProject } from './own-project.ts';

const USAGE = `Usage: npm run check -- [options]

  --fix            Mend the problems that have one sensible correction.
  --launch         Also list what the owner must replace or confirm before going live.
  --translations   Also list the translations that are missing or stale.
  --format <name>  text (the default), json or github.
  --base <branch>  The branch whose addresses must keep working (origin/main, else main).`;

/** Status 1 says that the content has errors. */
const CANNOT_CHECK = 2;

function cannotCheck(cause: unknown): never {
  if (cause instanceof UsageError)
    throw new OperatorError(`${cause.message}\n\n${USAGE}`, { status: CANNOT_CHECK });
  throw cause instanceof OperatorError ? new OperatorError(cause.message, { status: CANNOT_CHECK }) : cause;
}

export async function run(args: string[]): Promise<void> {
  const options = {
    fix: { type: 'boolean' },
    launch: { type: 'boolean' },
    translations: { type: 'boolean' },
    format: { type: 'string', default: 'text' },
    base: { type: 'string' },
  } as const;
  const { values } = readArguments(USAGE, { args, options }, CANNOT_CHECK);
  const { fix, format, base, translations } = values;
  if (!['text', 'json', 'github'].includes(format))
    cannotCheck(new UsageError(`There is no format called "${format}".`));

  const launch = values.launch
    ? await import('../server/settings.ts').then(({ loadSettings }) => loadSettings()).catch(cannotCheck)
    : undefined;
  const { GITHUB_BASE_REF, GITHUB_STEP_SUMMARY } = process.env;
  const report = await checkProject(ownProject(), {
    fix,
    launch,
    translations,
    base,
    pullRequestBase: GITHUB_BASE_REF,
  }).catch(cannotCheck);

  if (format === 'text') console.log(asText(report, colours.isColorSupported));
  if (format === 'json') {
    console.log(asJson(report));
    remarksOf(report).forEach((remark) => console.error(remark));
  }
  if (format === 'github') {
    console.log(asAnnotations(report));
    if (GITHUB_STEP_SUMMARY) appendFileSync(GITHUB_STEP_SUMMARY, asSummary(report));
  }
  process.exitCode = report.problems.some(isError) ? 1 : 0;
}
