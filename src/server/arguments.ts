import { parseArgs, type ParseArgsConfig } from 'node:util';
import { OperatorError } from './operator-error.ts';

/** A command's options. An unknown one is answered with the usage, and --help prints it and ends the command. */
export function readArguments<const Config extends ParseArgsConfig>(
  usage: string,
  config: Config,
): ReturnType<typeof parseArgs<Config>> {
  const withHelp: ParseArgsConfig = {
    ...config,
    options: { ...config.options, help: { type: 'boolean', short: 'h' } },
  };
  let parsed;
  try {
    parsed = parseArgs(withHelp);
  } catch (error) {
    // The rest of Node's message is advice for programmers.
    throw new OperatorError(`${(error as Error).message.replace(/\.\s[^]*/, '.')}\n\n${usage}`);
  }
  if (parsed.values.help) {
    console.log(usage);
    process.exit(0);
  }
  return parsed as ReturnType<typeof parseArgs<Config>>;
}
