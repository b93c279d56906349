import { useSyncExternalStore } from 'react';

/** A value that outlasts its component and a reload, until the tab closes. */
export interface Kept<Value> {
  empty: Value;
  get(): Value;
  /** False where storage is blocked or full. The value then lasts until the next full load. */
  set(changes: Partial<Value>): boolean;
  subscribe(notify: () => void): () => void;
}

/** `revive` picks what still holds after a reload. It may throw on what another version has stored. */
export function keep<Value>(key: string, empty: Value, revive: (stored: Value) => Value): Kept<Value> {
  const listeners = new Set<() => void>();
  let value: Value | undefined;

  function read(): Value {
    try {
      return revive({ ...empty, ...JSON.parse(sessionStorage.getItem(key) ?? '') });
    } catch {
      return value ?? empty;
    }
  }

  function show(next: Value): void {
    value = next;
    listeners.forEach((notify) => notify());
  }

  const get = (): Value => (value ??= read());

  // While a page waits in the browser's Back cache, another page of the tab can change the value.
  globalThis.addEventListener?.('pageshow', ({ persisted }) => persisted && show(read()));

  return {
    empty,
    get,
    set(changes) {
      show({ ...get(), ...changes });
      try {
        sessionStorage.setItem(key, JSON.stringify(value));
        return true;
      } catch {
        return false;
      }
    },
    subscribe(notify) {
      listeners.add(notify);
      return () => listeners.delete(notify);
    },
  };
}

export const useKept = <Value>(kept: Kept<Value>): Value =>
  useSyncExternalStore(kept.subscribe, kept.get, () => kept.empty);
