import { startDevServer } from '../src/dev/server.ts';
import { projectAt } from '../src/pipeline/project.ts';
import { exitWithError } from '../src/server/operator-error.ts';
import { loadSettings } from '../src/server/settings.ts';

try {
  await startDevServer(projectAt(), loadSettings());
} catch (error) {
  exitWithError(error);
}
