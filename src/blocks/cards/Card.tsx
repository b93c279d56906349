import { ArrowRight } from 'lucide-react';
import type { PropsWithChildren, ReactNode } from 'react';
import type { BlockProps } from '../index.ts';
import { Icon } from '../../web/ui/Icon.tsx';
import { SheetCard } from '../../web/ui/SheetCard.tsx';

export function Card({
  title,
  label,
  icon,
  href,
  children,
}: PropsWithChildren<BlockProps<'Card'>>): ReactNode {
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
