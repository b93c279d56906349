// Runs the site where `npm test` does not: from a Windows clone, in Firefox and WebKit, with a real mail server.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadSite } from '../src/load/load.ts';
import { projectAt } from '../src/load/project.ts';
import { readArguments } from '../src/server/arguments.ts';
import { OperatorError } from '../src/common/operator-error.ts';
import {
  buildClone,
  checkOut,
  expectSameFiles,
  expectSmallServer,
  installAlone,
  serveAlone,
} from './compat/clone.ts';
import { openFirefox } from './compat/firefox.ts';
import { journeys } from './compat/journeys.ts';
import { startMailpit } from './compat/mailpit.ts';
import { stopAll } from './compat/processes.ts';
import { findPrograms } from './compat/programs.ts';
import { Visitor } from './compat/visitor.ts';
import { openWebKit } from './compat/webkit.ts';

const USAGE = `Usage: npm run test:compat

Builds a clone with Windows line ends and installs its server alone. Takes the main journeys through it in
Firefox and WebKit, and delivers their enquiries to Mailpit. It says how to install any that is missing.`;

let failures = 0;

async function test(name: string, run: () => unknown): Promise<void> {
  try {
    await run();
    console.log(`✓ ${name}`);
  } catch (error) {
    failures += 1;
    console.error(`✗ ${name}\n  ${(error as Error).message.replaceAll('\n', '\n  ')}`);
  }
}

async function runAll(scratch: string): Promise<void> {
  const programs = findPrograms();
  const clone = join(scratch, 'clone');
  console.log('Building two clones…');
  const withLineFeeds = await buildClone(checkOut(clone, 'as .gitattributes says'));
  const withCrlf = await buildClone(checkOut(clone, 'all CRLF'));
  await test('Both kinds of line end give the same site', () => expectSameFiles(withLineFeeds, withCrlf));

  const { site } = await loadSite(projectAt(clone));
  if (!site) throw new OperatorError('The content has errors. Run "npm run check".');
  const mailbox = await startMailpit(programs.mailpit, scratch);
  const alone = installAlone(clone, join(scratch, 'alone'));
  await test('The server alone installs in under 60 MB', () => expectSmallServer(alone));
  const url = await serveAlone(alone, mailbox.settings);

  for (const [browser, open] of Object.entries({ Firefox: openFirefox, WebKit: openWebKit })) {
    const driver = await open(programs, scratch);
    for (const [name, journey] of Object.entries(journeys)) {
      const visitor = new Visitor(driver, url);
      await test(`${browser}: ${name}`, async () => {
        await journey({ visitor, site, mailbox });
        await visitor.expectNoErrors();
      });
    }
    await driver.close();
  }
}

export async function run(args: string[]): Promise<void> {
  readArguments(USAGE, { args });
  const scratch = mkdtempSync(join(tmpdir(), 'compat-'));
  process.on('exit', () => {
    stopAll();
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  });
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
  await runAll(scratch);
  console.log(failures > 0 ? `\n${failures} failed.` : '\nAll passed.');
  process.exit(failures > 0 ? 1 : 0);
}
