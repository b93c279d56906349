import { expect, test } from 'vitest';
import { makeProject } from '../support/project.ts';
import { run } from '../support/scripts.ts';

test.each(['build', 'check', 'leads', 'new', 'screenshots'])(
  '%s shows its usage for --help, and for an unknown option in place of a stack',
  async (name) => {
    const project = makeProject();
    expect(await run(project, name, ['--help'])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^Usage:/),
    });
    const { status, stderr } = await run(project, name, ['--colour']);
    expect(status).toBe(name === 'check' ? 2 : 1);
    expect(stderr).toMatch(/^Unknown option '--colour'\.?\n\nUsage:/);
  },
);
