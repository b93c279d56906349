import { startDevServer } from '../src/dev/server.ts';
import { projectAt } from '../src/load/project.ts';
import { exitWithError } from '../src/common/operator-error.ts';
import { loadSettings } from '../src/server/settings.ts';

try {
  const { url } = await startDevServer(projectAt(), loadSettings());
  console.log(`The preview is running at ${url}\nEvery block, with text to copy, is at ${url}/_blocks`);
} catch (error) {
  exitWithError(error);
}
