import { existsSync, readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { settingsFields, type Settings } from '../model/settings.ts';
import { OperatorError } from '../common/operator-error.ts';
import { textOf } from '../common/text.ts';
import { destinations } from './destinations/index.ts';

export type { Settings };

type Variables = Record<string, string | undefined>;

function readEnvFile(file: string): Variables {
  if (!existsSync(file)) return {};
  const text = textOf(readFileSync(file));
  // Node 20's parser can run a comment, a blank line or an empty value into the next setting.
  const lines = text.split(/\r?\n/).filter((line) => /^\s*(export\s+)?\w+\s*=\s*\S/.test(line));
  return Object.assign({}, ...lines.map((line) => parseEnv(line.trim())));
}

/** `docker run --env-file` keeps the quotes that .env drops. */
const unquoted = (value = ''): string =>
  value
    .trim()
    .replace(/^(["'])(.*)\1$/, '$2')
    .trim();

/** An empty value counts as unset. */
export function parseSettings(variables: Variables): Settings {
  const given = Object.fromEntries(
    Object.entries(variables)
      .map(([name, value]) => [name, unquoted(value)])
      .filter(([, value]) => value),
  );
  const schema = destinations.reduce(
    (all, { settings }) => all.extend(settings) as typeof all,
    settingsFields,
  );
  const { data, error } = schema.safeParse(given);
  const lines = new Set(error?.issues.map(({ path, message }) => `  ${String(path[0])}: ${message}`));
  for (const [first, ...rest] of destinations.map(({ needs }) => needs))
    for (const name of rest)
      if (given[first] && !given[name]) lines.add(`  ${name}: Set this too, or remove ${first}.`);
  if (data && lines.size === 0)
    return {
      ...data,
      destinations: destinations.map(({ needs }) => ({ needs, isSetUp: needs[0] in given })),
    };
  throw new OperatorError(['Fix these settings in the environment or in .env:', ...lines].join('\n'));
}

/** Reads .env in the working directory, and then the environment, which wins. */
export function loadSettings(environment: Variables = process.env, envFile = '.env'): Settings {
  return parseSettings({ ...readEnvFile(envFile), ...environment });
}
