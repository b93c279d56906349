import { parseArgs, type ParseArgsConfig } from 'node:util';
import { distance } from 'fastest-levenshtein';
import { OperatorError } from '../common/operator-error.ts';

/** A long name may be misspelt or cut short, and npm would take that too. */
const resembles = (typed: string, name: string): boolean =>
  typed === name ||
  (name.length > 6 && ((typed.length > 2 && name.startsWith(typed)) || distance(typed, name) <= 2));

/**
 * npm keeps any option that comes before "--", which PowerShell can drop, and leaves it in the environment.
 * Running without it could export the wrong people, or erase for real on --dry-run.
 */
function refuseSwallowed(names: string[], given: string[], usage: string, status: number): void {
  const expected = [...names, 'dry-run'].filter((name) => !given.includes(name));
  const swallowed = Object.entries(process.env)
    .filter(([variable, value]) => value && /^npm_config_/i.test(variable))
    .map(([variable]) => variable.toLowerCase().slice('npm_config_'.length).replaceAll('_', '-'))
    .find((typed) => expected.some((name) => resembles(typed, name)));
  if (swallowed) {
    throw new OperatorError(
      `npm kept --${swallowed} for itself, so nothing was done. Put -- before the options. In PowerShell, write it in quotes: '--'.\n\n${usage}`,
      { status },
    );
  }
}

/**
 * A command's options. An unknown one is answered with the usage, and --help prints it and ends the command.
 * `status` is the exit status for a mistake.
 */
export function readArguments<const Config extends ParseArgsConfig>(
  usage: string,
  config: Config & { args: string[] },
  status = 1,
): ReturnType<typeof parseArgs<Config>> {
  const withHelp: ParseArgsConfig = {
    ...config,
    options: { ...config.options, help: { type: 'boolean', short: 'h' } },
  };
  const given = config.args.flatMap((word) => /^--([^=]+)/.exec(word)?.[1] ?? []);
  refuseSwallowed(Object.keys(config.options ?? {}), given, usage, status);
  let parsed;
  try {
    parsed = parseArgs(withHelp);
  } catch (error) {
    // The rest of Node's message is advice for programmers.
    throw new OperatorError(`${(error as Error).message.replace(/\.\s[^]*/, '.')}\n\n${usage}`, { status });
  }
  if (parsed.values.help) {
    console.log(usage);
    process.exit(0);
  }
  return parsed as ReturnType<typeof parseArgs<Config>>;
}
