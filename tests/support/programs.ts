import { spawnSync } from 'node:child_process';

export const isInstalled = (program) => !spawnSync(program, ['--version']).error;
