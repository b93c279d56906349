import { runLeads } from '../src/server/leads/command.ts';
import { exitWithError } from '../src/server/operator-error.ts';
import { loadSettings } from '../src/server/settings.ts';

// A reader such as `head` may stop early, which is no failure.
process.stdout.on('error', (error) => (error.code === 'EPIPE' ? process.exit() : exitWithError(error)));

try {
  await runLeads(process.argv.slice(2), loadSettings());
} catch (error) {
  exitWithError(error);
}
