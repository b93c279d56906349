import { startDevServer } from '../dev/server.ts';
import { projectAt } from '../load/project.ts';
import { readArguments } from '../server/arguments.ts';
import { loadSettings } from '../server/settings.ts';

const USAGE = `Usage: npm run dev

Previews content/, drafts included, at the PORT and HOST of the environment or .env.`;

export async function run(args: string[]): Promise<void> {
  readArguments(USAGE, { args });
  const { url } = await startDevServer(projectAt(), loadSettings());
  console.log(`The preview is running at ${url}\nEvery block, with text to copy, is at ${url}/_blocks`);
}
