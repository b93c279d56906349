import { useSyncExternalStore } from 'react';

const never = () => (): void => undefined;

/** `prerendered` while the output must match the HTML, which knows no query, storage or clock. Renders again only if `value` differs. */
export const useHydrated = <Value>(value: Value, prerendered: Value): Value =>
  useSyncExternalStore(
    never,
    () => value,
    () => prerendered,
  );
