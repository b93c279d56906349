/** A problem that the person running the command can fix, so its message is shown without a stack. */
export class OperatorError extends Error {
  readonly status: number;

  constructor(message: string, { status = 1, ...options }: ErrorOptions & { status?: number } = {}) {
    super(message, options);
    this.status = status;
  }
}

/** Ends a command that failed. */
export function exitWithError(error: unknown): never {
  console.error(error instanceof OperatorError ? error.message : error);
  process.exit(error instanceof OperatorError ? error.status : 1);
}
