import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { gridColumns } from '../../web/ui/grid.ts';
import { Icon } from '../../web/ui/Icon.tsx';
import { SheetCard } from '../../web/ui/SheetCard.tsx';
import type { BlockProps } from '../index.ts';

export function Cards({ columns, children }: BlockProps<'Cards'>): ReactNode {
  return (
    <div className="@container">
      <ul className={`grid grid-cols-1 gap-4 ${gridColumns(children, columns)}`}>{children}</ul>
    </div>
  );
}

export function Card({ title, label, icon, href, children }: BlockProps<'Card'>): ReactNode {
  const top = (icon ?? label) && (
    <>
      <Icon shape={icon} size={20} />
      {label}
    </>
  );
  return (
    <SheetCard
      title={title}
      href={href}
      label={top}
      foot={href && <ArrowRight size={18} className="text-pen" />}
    >
      {children}
    </SheetCard>
  );
}
