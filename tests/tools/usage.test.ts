import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { commands } from '../../src/cli/commands.js';
import { codeRoot } from '../../src/load/project.ts';
import { makeProject } from '../support/project.ts';
import { run } from '../support/scripts.ts';

test.each(Object.keys(commands))(
  '%s shows its usage for --help, and for an unknown option in place of a stack',
  async (name) => {
    const project = makeProject();
    expect(await run(project, name, ['--help'])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^Usage:/),
    });
    const { status, stderr } = await run(project, name, ['--colour']);
    expect(status).toBe(['check', 'init', 'serve'].includes(name) ? 2 : 1);
    expect(stderr).toMatch(/^Unknown option '--colour'\.?\n\nUsage:/);
  },
);

test.each([
  ['build', 'if-changed'],
  ['check', 'fix'],
  ['leads', 'subscribers'],
  ['leads', 'subscriber'],
  ['leads', 'dry-run'],
  ['new', 'name'],
  ['screenshots', 'base'],
])('%s does nothing when npm has kept --%s for itself', async (name, option) => {
  const variables = { [`npm_config_${option.replace('-', '_')}`]: 'true' };
  const { status, stdout, stderr } = await run(makeProject(), name, [], { variables });
  expect([status, stdout]).toEqual([name === 'check' ? 2 : 1, '']);
  expect(stderr).toContain(`npm kept --${option} for itself`);
});

test('before anything is installed, a command says how to install', () => {
  const { root } = makeProject();
  for (const part of ['package.json', 'scripts/company-site.js', 'src/cli'])
    cpSync(join(codeRoot, part), join(root, part), { recursive: true });
  const launcher = join(root, 'scripts/company-site.js');
  expect(spawnSync(process.execPath, [launcher, 'check'], { encoding: 'utf8' })).toMatchObject({
    status: 2,
    stderr: 'The packages are not installed yet. Run "npm ci", then try again.\n',
  });
});

test('without the packages that only a clone has, a command names the one that it needs', () => {
  const { root } = makeProject();
  for (const part of ['package.json', 'tsconfig.json', 'scripts', 'src/cli', 'src/common', 'src/server'])
    cpSync(join(codeRoot, part), join(root, part), { recursive: true });
  mkdirSync(join(root, 'node_modules'));
  for (const name of ['rolldown', 'write-file-atomic', 'fastest-levenshtein'])
    symlinkSync(join(codeRoot, 'node_modules', name), join(root, 'node_modules', name), 'junction');
  const launcher = join(root, 'scripts/company-site.js');
  expect(spawnSync(process.execPath, [launcher, 'fonts'], { encoding: 'utf8' })).toMatchObject({
    status: 2,
    stderr: '"fonts" needs the package subset-font. Run it in a clone of the project, after "npm ci".\n',
  });
});
