#!/usr/bin/env node
// The entry of every command. Plain JavaScript, because it runs before anything is installed or compiled.
// npm's scripts start a server with `exec`, so that a signal reaches it and not a shell, and again without, for Windows.
import { commands } from '../src/cli/commands.js';
import { install } from '../src/cli/install.js';
import { load } from '../src/cli/load.js';

const USAGE = `Usage: company-site [--install] <command> [options]

${Object.entries(commands)
  .map(([name, { does }]) => `  ${name.padEnd(13)}${does}`)
  .join('\n')}

Each command has its own --help. In a clone, --install first installs the packages if they have changed.
Everything is kept in the current folder: dist/, data/ and .cache/. Without a content/ folder here,
the package's own is used. Settings such as PORT and SITE_URL come from the environment or .env.`;

function fail(message, status) {
  console.error(message);
  process.exit(status);
}

// The bundler needs require() of ES modules, which is just what the versions in package.json's `engines` have.
if (!process.features.require_module)
  fail(
    `This is Node ${process.versions.node}. The site needs 20.19 or a later 20, or else 22.12 or later.`,
    1,
  );

const words = process.argv.slice(2);
if (words[0] === '--install') {
  install();
  if (words.length === 1) process.exit(0);
  words.shift();
}

const [name = 'help', ...args] = words;
if (['help', '--help', '-h'].includes(name)) console.log(USAGE);
else if (!Object.hasOwn(commands, name)) fail(`There is no command "${name}".\n\n${USAGE}`, 2);
else {
  const { run, exitWithError } = await load(name);
  try {
    await run(args);
  } catch (error) {
    exitWithError(error);
  }
}
