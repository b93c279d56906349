import { spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, mkdtempSync, readdirSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { codeRoot } from '../../src/load/project.ts';
import { percentile, type Figure } from './figure.ts';

const RUNS = 5;

/** Times the whole of `npm run check`, start-up included, in a git checkout that copies this project. */
export async function measure(): Promise<Figure[]> {
  const root = mkdtempSync(join(tmpdir(), 'bench-check-'));
  function run(command: string): number {
    const start = performance.now();
    const { status, stdout, stderr } = spawnSync(command, { cwd: root, shell: true, encoding: 'utf8' });
    if (status !== 0) throw new Error(`${command} failed:\n${stdout}${stderr}`);
    return (performance.now() - start) / 1000;
  }
  function medianAfter(prepare: () => void): number {
    const seconds = Array.from({ length: RUNS }, () => {
      prepare();
      return run('npm run --silent check');
    });
    return percentile(seconds, 50);
  }

  try {
    const copied = [
      'content',
      'public',
      'scripts',
      'src',
      'package.json',
      'package-lock.json',
      'tsconfig.json',
    ];
    for (const name of readdirSync(codeRoot).filter((entry) => copied.includes(entry))) {
      cpSync(join(codeRoot, name), join(root, name), { recursive: true });
    }
    symlinkSync(join(codeRoot, 'node_modules'), join(root, 'node_modules'), 'junction');
    run('git init -q -b main && git add content');
    run('git -c user.name=Bench -c user.email=bench@example.com -c commit.gpgsign=false commit -qm Base');

    const articles = readdirSync(join(root, 'content/articles')).map((name) =>
      join(root, 'content/articles', name),
    );
    const [longest = ''] = articles
      .filter((file) => file.endsWith('.mdx'))
      .sort((a, b) => statSync(b).size - statSync(a).size);
    const cold = medianAfter(() => rmSync(join(root, '.cache'), { recursive: true, force: true }));
    const edited = medianAfter(() => appendFileSync(longest, '\nOne more paragraph.\n'));
    return [
      { name: 'The whole site, with no cache', value: cold, unit: 's', under: 3 },
      { name: 'After an edit to the longest article', value: edited, unit: 's', under: 1.25 },
    ];
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}
