import { Check } from 'lucide-react';
import type { ReactNode } from 'react';

export function Ticks({ items, className }: { items: string[]; className: string }): ReactNode {
  if (items.length === 0) return null;
  return (
    <ul className={className}>
      {items.map((item, index) => (
        <li key={index} className="flex gap-2">
          <Check size={15} className="mt-[0.2em] shrink-0 text-ok" />
          {item}
        </li>
      ))}
    </ul>
  );
}
