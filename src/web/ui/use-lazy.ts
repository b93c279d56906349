import { useEffect, useState } from 'react';

const loaded = new WeakMap<() => Promise<unknown>, unknown>();

/** Fetches a chunk once it is wanted. `load` must be defined outside the component. */
export function useLazy<Module>(
  load: () => Promise<Module>,
  isWanted: boolean,
): { module?: Module; failed: boolean } {
  const [result, setResult] = useState({ module: loaded.get(load) as Module | undefined, failed: false });

  useEffect(() => {
    if (!isWanted || result.module) return;
    load().then(
      (module) => {
        loaded.set(load, module);
        setResult({ module, failed: false });
      },
      () => setResult({ module: undefined, failed: true }),
    );
  }, [load, isWanted, result.module]);

  return result;
}
