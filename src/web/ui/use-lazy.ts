import { useEffect, useState } from 'react';
import type { DataUrl } from '../../model/assets.ts';

export async function loadData<Data>(url: DataUrl<Data>): Promise<Data> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response.json();
}

interface Lazy<Data, Code> {
  loaded?: { data: Data; code: Code };
  failed: boolean;
}

const arrived = new Map<string, unknown>();

/** Fetches data once it is wanted, and beside it the code that shows it. Define `loadCode` outside the component. */
export function useLazy<Data, Code>(
  isWanted: boolean,
  url: DataUrl<Data>,
  loadCode?: () => Promise<Code>,
): Lazy<Data, Code> {
  const [result, setResult] = useState({ loaded: arrived.get(url), failed: false });

  useEffect(() => {
    if (!isWanted || result.loaded) return;
    Promise.all([loadData(url), loadCode?.()]).then(
      ([data, code]) => {
        arrived.set(url, { data, code });
        setResult({ loaded: { data, code }, failed: false });
      },
      () => setResult({ loaded: undefined, failed: true }),
    );
  }, [isWanted, url, loadCode, result.loaded]);

  return result as Lazy<Data, Code>;
}
