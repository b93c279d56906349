import { useSyncExternalStore } from 'react';

const never = () => (): void => undefined;

/** False while the output must match the prerendered HTML, which knows no query, storage or clock. */
export const useHydrated = (): boolean =>
  useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
