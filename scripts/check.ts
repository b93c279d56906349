import { appendFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import pc from 'picocolors';
import { asAnnotations, asJson, asSummary, asText, remarksOf } from '../src/load/check/formats.ts';
import { UsageError } from '../src/load/git.ts';
import { checkProject } from '../src/load/check/run.ts';
import { isError } from '../src/load/problems.ts';
import { projectAt } from '../src/load/project.ts';
import { readArguments } from '../src/server/arguments.ts';
import { OperatorError } from '../src/common/operator-error.ts';

const USAGE = `Usage: npm run check -- [options]

  --fix            Mend the problems that have one sensible correction.
  --launch         Also list what the owner must replace or confirm before going live.
  --format <name>  text (the default), json or github.
  --base <branch>  The branch whose addresses must keep working (origin/main, else main).`;

// The check is over before inlined code repays its compiling, which takes the core that the parsers need.
setFlagsFromString('--no-turbo-inlining');

async function main(): Promise<number> {
  const { values } = readArguments(USAGE, {
    options: {
      fix: { type: 'boolean' },
      launch: { type: 'boolean' },
      format: { type: 'string', default: 'text' },
      base: { type: 'string' },
    },
  });
  const { fix, format, base } = values;
  if (!['text', 'json', 'github'].includes(format))
    throw new UsageError(`There is no format called "${format}".`);

  const launch = values.launch ? (await import('../src/server/settings.ts')).loadSettings() : undefined;
  const { GITHUB_BASE_REF, GITHUB_STEP_SUMMARY } = process.env;
  const report = await checkProject(projectAt(), { fix, launch, base, pullRequestBase: GITHUB_BASE_REF });

  if (format === 'text') console.log(asText(report, pc.isColorSupported && process.stdout.isTTY));
  if (format === 'json') {
    console.log(asJson(report));
    remarksOf(report).forEach((remark) => console.error(remark));
  }
  if (format === 'github') {
    console.log(asAnnotations(report));
    if (GITHUB_STEP_SUMMARY) appendFileSync(GITHUB_STEP_SUMMARY, asSummary(report));
  }
  return report.problems.some(isError) ? 1 : 0;
}

process.exitCode = await main().catch((cause: unknown) => {
  const isUsage = cause instanceof UsageError;
  if (!isUsage && !(cause instanceof OperatorError)) throw cause;
  console.error(isUsage ? `${cause.message}\n\n${USAGE}` : cause.message);
  return 2;
});
