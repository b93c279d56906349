#!/usr/bin/env node
// The package's command. Plain JavaScript, because it is what sets up TypeScript for the other scripts.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const USAGE = `Usage: company-site <command> [options]

  serve   Build the site if anything has changed, then serve it with its API.
  build   Write the static site to dist/client.
  leads   List, export, retry, erase or back up enquiries.
  init    Copy the package's content/ and public/ here, to edit them.
  check   Check content/ and report every problem.
  new     Start a page in content/.

Everything is kept in the current folder: dist/, data/ and .cache/. Without a content/ folder here,
the package's own is used. Settings such as PORT and SITE_URL come from the environment or .env.`;

const inPackage = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const [command = '--help', ...options] = process.argv.slice(2);

function fail(message, status = 1) {
  console.error(message);
  process.exit(status);
}

function run(script) {
  process.argv[2] = script;
  return import('./bundled.js');
}

function runOnOwnContent(script) {
  if (!existsSync('content')) fail('There is no content/ folder here. Run "company-site init" first.');
  return run(script);
}

/** In a process of its own, so that the server does not keep the bundler's memory. */
async function buildIfChanged() {
  const args = [inPackage('scripts/company-site.js'), 'build', '--if-changed'];
  const build = spawn(process.execPath, args, { stdio: 'inherit' });
  const stop = () => build.kill();
  process.on('SIGTERM', stop);
  const [status] = await once(build, 'exit');
  process.off('SIGTERM', stop);
  if (status !== 0) process.exit(status ?? 1);
}

/** npx passes a signal only to the shell that it starts, and some shells then exit and leave us running. */
function stopWithParent() {
  const parent = process.ppid;
  setInterval(() => process.ppid !== parent && process.kill(process.pid, 'SIGTERM'), 250).unref();
}

const commands = {
  async serve() {
    if (process.env.npm_command === 'exec') stopWithParent();
    await buildIfChanged();
    await run('serve');
  },
  build: () => run('build'),
  leads: () => run('leads'),
  init() {
    if (existsSync('content')) fail('There is already a content/ folder here.');
    for (const folder of ['content', 'public'])
      cpSync(inPackage(folder), folder, { recursive: true, force: false });
    console.log('Copied content/ and public/. Edit them, then run "company-site serve".');
  },
  check: () => runOnOwnContent('check'),
  new: () => runOnOwnContent('new'),
};

const takesOptions = ['leads', 'check', 'new'].includes(command);
const isHelp = (word) => ['--help', '-h', 'help'].includes(word);

if (isHelp(command) || (!takesOptions && options.some(isHelp))) console.log(USAGE);
else if (!Object.hasOwn(commands, command)) fail(`There is no command "${command}".\n\n${USAGE}`, 2);
else if (!takesOptions && command !== 'build' && options.length > 0)
  fail(`"${command}" takes no options.\n\n${USAGE}`, 2);
else await commands[command]();
