import type { ReactNode } from 'react';
import { Heading } from '../../web/ui/heading-level.tsx';
import type { BlockProps } from '../index.ts';

export function Timeline({ timeline }: BlockProps<'Timeline'>): ReactNode {
  return (
    <ol className="border-b-5 border-double border-ink">
      {timeline.map(({ year, event, description }, index) => (
        <li
          key={index}
          className="grid grid-cols-[4.5rem_minmax(0,1fr)] items-baseline gap-x-4 gap-y-1 border-t border-rule py-5 sm:grid-cols-[8rem_minmax(0,1fr)]"
        >
          <p className="row-span-2 text-figure">{year}</p>
          <Heading className="text-h3">{event}</Heading>
          <p className="text-muted">{description}</p>
        </li>
      ))}
    </ol>
  );
}
