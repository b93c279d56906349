import type { ReactNode } from 'react';
import { gridColumns } from '../../web/ui/grid.ts';
import { Heading } from '../../web/ui/heading-level.tsx';
import { Icon } from '../../web/ui/Icon.tsx';
import type { BlockProps } from '../index.ts';

export function Features({ columns, children }: BlockProps<'Features'>): ReactNode {
  return (
    <div className="@container">
      <ul className={`grid grid-cols-1 gap-x-10 gap-y-5 @xl:gap-y-10 ${gridColumns(children, columns)}`}>
        {children}
      </ul>
    </div>
  );
}

const COLOURS = { brand: 'text-brand', pen: 'text-pen', ok: 'text-ok', ink: 'text-ink' };

export function Feature({ title, icon, color, children }: BlockProps<'Feature'>): ReactNode {
  return (
    <li className="border-t border-ink pt-4">
      <div className="mb-1 flex @xl:mb-2 justify-between gap-4">
        <Heading className="text-h3">{title}</Heading>
        <Icon shape={icon} className={COLOURS[color]} />
      </div>
      <div className="flow text-card text-muted [--gap:0.75rem]">{children}</div>
    </li>
  );
}
