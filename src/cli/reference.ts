import { writeReference } from '../dev/reference/generate.ts';
import { codeRoot } from '../load/project.ts';
import { readArguments } from '../server/arguments.ts';

const USAGE = `Usage: npm run reference

Writes docs/reference and .vscode from the definitions of the fields and blocks.`;

export function run(args: string[]): void {
  readArguments(USAGE, { args });
  const changed = writeReference(codeRoot);
  console.log(changed.map((file) => `Updated ${file}`).join('\n') || 'The reference is up to date.');
}
