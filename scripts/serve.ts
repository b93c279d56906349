import { exitWithError } from '../src/common/operator-error.ts';
import { loadSettings } from '../src/server/settings.ts';
import { startServer } from '../src/server/start.ts';

try {
  await startServer(loadSettings());
} catch (error) {
  exitWithError(error);
}
