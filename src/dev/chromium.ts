import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';
import { OperatorError } from '../common/operator-error.ts';
import { loadSettings } from '../server/settings.ts';

/** Each place where one of these commands might be. */
export const onPath = (...names: string[]): string[] =>
  names.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)));

const PLACES = [
  // The headless shell runs the browser tests in half the time.
  ...onPath(
    'chromium-headless-shell',
    'chromium',
    'google-chrome',
    'google-chrome-stable',
    'chromium-browser',
  ),
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** CHROMIUM_PATH, else Playwright's own download, else a browser installed on this computer. */
export function findChromium(): string | undefined {
  const chosen = loadSettings().CHROMIUM_PATH;
  if (chosen && !existsSync(chosen))
    throw new OperatorError(`CHROMIUM_PATH is ${chosen}, but there is no such file.`);
  return chosen ?? [chromium.executablePath(), ...PLACES].find(existsSync);
}

/** Keeps the browser from calling its maker's servers. */
const QUIET_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];

const FULL_BROWSER_EXTRAS = [
  // Each new window would load hidden pages for its address bar, which cost more than ours do.
  'WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIOmniboxFullPopup SpareRendererForSitePerProcess',
  // The flag replaces Playwright's own, which has these.
  'AimEnabled AvoidCorsURLLoaderRestartOnRedirect AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose HttpsFirstBalancedModeAutoEnable HttpsUpgrades LensOverlay MediaRouter',
  'NetworkTimeServiceQuerying OptimizationHints PaintHolding PreconnectToSearch',
].flatMap((names) => names.split(' '));

export function flagsFor(executablePath = ''): string[] {
  if (/headless.shell/.test(executablePath)) return QUIET_FLAGS;
  return [...QUIET_FLAGS, `--disable-features=${FULL_BROWSER_EXTRAS.join()}`];
}
