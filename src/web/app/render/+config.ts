import type { Config } from 'vike/types';

// Vike only renders HTML. The browser's side is ../browser.tsx, which starts after the first paint.
export default { route: '*' } satisfies Config;
