import type { PropsWithChildren, ReactNode } from 'react';
import type { BlockProps } from '../index.ts';
import { Heading } from '../../web/ui/heading-level.tsx';
import { Icon } from '../../web/ui/Icon.tsx';

const COLOURS = { brand: 'text-brand', pen: 'text-pen', ok: 'text-ok', ink: 'text-ink' };

export function Feature({
  title,
  icon,
  color,
  children,
}: PropsWithChildren<BlockProps<'Feature'>>): ReactNode {
  return (
    <li className="border-t border-ink pt-4">
      <div className="mb-2 flex justify-between gap-4">
        <Heading className="text-h3">{title}</Heading>
        <Icon shape={icon} className={COLOURS[color]} />
      </div>
      <div className="flow text-card text-muted [--gap:0.75rem]">{children}</div>
    </li>
  );
}
