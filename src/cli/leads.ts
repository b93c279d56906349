import { constants } from 'node:os';
import { exitWithError, OperatorError } from '../common/operator-error.ts';
import { runLeads } from '../server/leads/command.ts';
import { loadSettings } from '../server/settings.ts';

export async function run(args: string[]): Promise<void> {
  // A reader such as `head` may stop early, which is no failure.
  process.stdout.on('error', (error) =>
    error.code === 'EPIPE'
      ? process.exit()
      : exitWithError(new OperatorError(`The output is incomplete: ${error.message}`)),
  );

  // Exiting, unlike dying of the signal, removes a file that is half written.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => {
      console.error('\nStopped before the end. Whatever was printed is incomplete, and no file was made.');
      process.exit(128 + constants.signals[signal]);
    });
  }

  await runLeads(args, loadSettings());
}
