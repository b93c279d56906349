import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { OperatorError } from '../common/operator-error.ts';
import { codeRoot } from '../load/project.ts';
import { readArguments } from '../server/arguments.ts';

const USAGE = `Usage: company-site init

Copies the package's content/ and public/ here. It replaces no file.`;

export function run(args: string[]): void {
  readArguments(USAGE, { args }, 2);
  if (existsSync('content')) throw new OperatorError('There is already a content/ folder here.');
  for (const folder of ['content', 'public'])
    cpSync(join(codeRoot, folder), folder, { recursive: true, force: false });
  console.log('Copied content/ and public/. Edit them, then run "company-site serve".');
}
