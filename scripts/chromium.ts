import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findChromium } from '../src/dev/chromium.ts';
import { readArguments } from '../src/server/arguments.ts';

const USAGE = 'Usage: npm run chromium\n\nFinds a Chromium for the browser tests, or installs one.';

const APT_INSTALL =
  'DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends fonts-liberation';
const canUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');
const installers = [
  ...(canUseApt
    ? [`apt-get update -qq && ${APT_INSTALL} chromium-headless-shell`, `${APT_INSTALL} chromium`]
    : []),
  'npx playwright install chromium',
];

export function run(args: string[]): void {
  readArguments(USAGE, { args });
  for (const command of installers) {
    if (findChromium()) break;
    console.log(`Installing Chromium: ${command}`);
    spawnSync(command, { shell: true, stdio: 'inherit' });
  }

  const path = findChromium();
  if (path) console.log(`Chromium: ${path}`);
  else
    console.error(
      'No Chromium could be found or installed. Install Chrome or Chromium, or set CHROMIUM_PATH.',
    );
  process.exitCode = path ? 0 : 1;
}
