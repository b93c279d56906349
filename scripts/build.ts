import { buildSite } from '../src/build/build.ts';
import { requireApi } from '../src/build/output/require-api.ts';
import { projectToBuild } from '../src/load/project.ts';
import { readArguments } from '../src/server/arguments.ts';
import { exitWithError } from '../src/common/operator-error.ts';
import { loadSettings } from '../src/server/settings.ts';

const USAGE = `Usage: npm run build -- [--if-changed]

  --if-changed  Leave dist/ alone if it was built from the same code, content and settings.`;

try {
  const { values } = readArguments(USAGE, { options: { 'if-changed': { type: 'boolean' } } });
  const [project, settings] = [projectToBuild(), loadSettings()];
  requireApi(project, settings, process.env);
  const isBuilt = await buildSite(project, settings, { ifChanged: values['if-changed'] });
  if (!isBuilt) console.error('\nNothing was built. The last good build, if any, is still in dist/.');
  process.exit(isBuilt ? 0 : 1);
} catch (error) {
  exitWithError(error);
}
