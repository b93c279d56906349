import type { Config } from 'vike/types';

// Vike only renders HTML. The browser's side is src/app/browser.tsx, which starts after the first paint.
export default {
  route: '*',
  prerender: { noExtraDir: true, disableAutoRun: true },
} satisfies Config;
