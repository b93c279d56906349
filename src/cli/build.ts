import { buildSite } from '../build/build.ts';
import { requireApi } from '../build/output/require-api.ts';
import { projectToBuild } from '../load/project.ts';
import { readArguments } from '../server/arguments.ts';
import { loadSettings } from '../server/settings.ts';

const USAGE = `Usage: npm run build -- [--if-changed]

  --if-changed  Leave dist/ alone if it was built from the same code, content and settings.`;

export async function run(args: string[]): Promise<void> {
  const { values } = readArguments(USAGE, { args, options: { 'if-changed': { type: 'boolean' } } });
  const [project, settings] = [projectToBuild(), loadSettings()];
  requireApi(project, settings, process.env);
  const isBuilt = await buildSite(project, settings, { ifChanged: values['if-changed'] });
  if (!isBuilt) console.error('\nNothing was built. The last good build, if any, is still in dist/.');
  process.exit(isBuilt ? 0 : 1);
}
