/** A problem that the person running the command can fix, so its message is shown without a stack. */
export class OperatorError extends Error {}

/** Ends a command that failed, with status 1. */
export function exitWithError(error: unknown): never {
  console.error(error instanceof OperatorError ? error.message : error);
  process.exit(1);
}
