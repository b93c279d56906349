import { execSync } from 'node:child_process';
import { appendFileSync, cpSync, readdirSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { filesBelow } from '../../src/load/cache.ts';
import { codeRoot } from '../../src/load/project.ts';
import { scratchFolder } from '../harness.ts';
import { millisecondsOf, percentile, type Figure } from './figure.ts';

const RUNS = 5;
const COPIED = ['content', 'public', 'scripts', 'src', 'package.json', 'package-lock.json', 'tsconfig.json'];

/** Times the whole of `npm run check`, start-up included, in a git checkout that copies this project. */
export async function measure(): Promise<Figure[]> {
  const root = scratchFolder();
  const run = (command: string): string => execSync(command, { cwd: root, stdio: 'pipe', encoding: 'utf8' });
  function medianAfter(prepare: () => void): number {
    const seconds = Array.from({ length: RUNS }, () => {
      prepare();
      return millisecondsOf(() => run('npm run --silent check')) / 1000;
    });
    return percentile(seconds, 50);
  }

  for (const name of readdirSync(codeRoot).filter((entry) => COPIED.includes(entry)))
    cpSync(join(codeRoot, name), join(root, name), { recursive: true });
  symlinkSync(join(codeRoot, 'node_modules'), join(root, 'node_modules'), 'junction');
  run('git init -q -b main && git add content');
  run('git -c user.name=Bench -c user.email=bench@example.com -c commit.gpgsign=false commit -qm Base');

  const [longest = ''] = filesBelow(join(root, 'content/articles'))
    .filter((file) => file.endsWith('.mdx'))
    .sort((a, b) => statSync(b).size - statSync(a).size);
  const cold = medianAfter(() => rmSync(join(root, '.cache'), { recursive: true, force: true }));
  const edited = medianAfter(() => appendFileSync(longest, '\nOne more paragraph.\n'));
  return [
    { name: 'The whole site, with no cache', value: cold, unit: 's', under: 3 },
    { name: 'After an edit to the longest article', value: edited, unit: 's', under: 1.25 },
  ];
}
