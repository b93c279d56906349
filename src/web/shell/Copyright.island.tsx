import type { ReactNode } from 'react';
import { fill } from '../../common/fill.ts';
import { island } from '../ui/island.tsx';
import { useHydrated } from '../ui/use-hydrated.ts';

/** The HTML holds the year of the build, which may be over by the time that it is read. */
export const Copyright = island(function Copyright({
  text,
  year,
}: {
  text: string;
  year: number;
}): ReactNode {
  return <p>{fill(text, { year: useHydrated(new Date().getFullYear(), year) })}</p>;
});
