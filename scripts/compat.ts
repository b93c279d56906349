// Runs the site where `npm test` does not: from a Windows clone, in Firefox and WebKit, with a real mail server.
import { join } from 'node:path';
import { readArguments } from '../src/server/arguments.ts';
import { buildClone, checkOut, expectSameFiles, expectSmallServer, installAlone } from './compat/clone.ts';
import { openFirefox } from './compat/firefox.ts';
import { journeys } from './compat/journeys.ts';
import { startMailpit } from './compat/mailpit.ts';
import { findPrograms } from './compat/programs.ts';
import { Visitor } from './compat/visitor.ts';
import { openWebKit } from './compat/webkit.ts';
import { scratchFolder, siteIn, startServer } from './harness.ts';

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

export async function run(args: string[]): Promise<void> {
  readArguments(USAGE, { args });
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
  const programs = findPrograms();
  const scratch = scratchFolder();
  const clone = join(scratch, 'clone');
  console.log('Building two clones…');
  const withLineFeeds = buildClone(checkOut(clone, 'as .gitattributes says'));
  const withCrlf = buildClone(checkOut(clone, 'all CRLF'));
  await test('Both kinds of line end give the same site', () => expectSameFiles(withLineFeeds, withCrlf));

  const site = await siteIn(clone);
  const mailbox = await startMailpit(programs.mailpit, scratch);
  const alone = installAlone(clone, join(scratch, 'alone'));
  await test('The server alone installs in under 60 MB', () => expectSmallServer(alone));
  const { url } = await startServer(alone, mailbox.settings);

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
  console.log(failures > 0 ? `\n${failures} failed.` : '\nAll passed.');
  process.exit(failures > 0 ? 1 : 0);
}
