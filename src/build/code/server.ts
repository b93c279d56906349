import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { codeRoot } from '../../load/project.ts';

/** It picks a binary for the machine that it is installed on. */
const NATIVE = 'libsql';

/** Writes the server and `leads` as `main.mjs`, with a package.json of what cannot be bundled. */
export async function bundleServer(folder: string): Promise<void> {
  const { build } = await import('rolldown');
  await build({
    cwd: codeRoot,
    input: './src/cli/server-alone.ts',
    tsconfig: join(codeRoot, 'tsconfig.json'),
    platform: 'node',
    external: NATIVE,
    // One file, so that a running server never loads a part of the next build.
    output: { file: join(folder, 'main.mjs'), codeSplitting: false },
  });

  const { engines } = JSON.parse(readFileSync(join(codeRoot, 'package.json'), 'utf8'));
  const require = createRequire(import.meta.url);
  const { version } = JSON.parse(readFileSync(join(require.resolve(NATIVE), '../package.json'), 'utf8'));
  const manifest = {
    name: 'company-site-server',
    private: true,
    engines,
    dependencies: { [NATIVE]: version },
  };
  writeFileSync(join(folder, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
}
