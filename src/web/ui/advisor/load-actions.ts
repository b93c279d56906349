import type * as Code from './Actions.tsx';

/** Bundled with the shell, which already lists the files that it needs: see vite.config.ts. */
export const loadActions = (): Promise<typeof Code> => import('./Actions.tsx');
