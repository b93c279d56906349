import type { ReactNode } from 'react';
import type { BlockProps } from '../index.ts';
import { Badge } from '../../web/ui/Badge.tsx';
import { LedgerRow, LedgerRows } from '../../web/ui/LedgerRow.tsx';
import { Ticks } from '../../web/ui/Ticks.tsx';

export function ServiceRows({ services, popularLabel }: BlockProps<'ServiceRows'>): ReactNode {
  return (
    <LedgerRows>
      {services.map(({ address, title, description, outcome, features, popular }) => (
        <LedgerRow
          key={address}
          title={title}
          href={address}
          figure={outcome}
          badge={popular && <Badge>{popularLabel}</Badge>}
        >
          <p>{description}</p>
          <Ticks items={features} className="flex flex-wrap gap-x-5 gap-y-1 pb-1 text-small text-ink" />
        </LedgerRow>
      ))}
    </LedgerRows>
  );
}
