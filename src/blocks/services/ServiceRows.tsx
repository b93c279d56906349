import type { ReactNode } from 'react';
import type { BlockProps } from '../index.ts';
import services from 'site:services';
import shell from 'site:shell';
import { Badge } from '../../web/ui/Badge.tsx';
import { LedgerRow, LedgerRows } from '../../web/ui/LedgerRow.tsx';
import { Ticks } from '../../web/ui/Ticks.tsx';

export function ServiceRows({ show }: BlockProps<'ServiceRows'>): ReactNode {
  const shown = services.filter(({ featured, core }) => ({ all: true, featured, core, other: !core })[show]);
  return (
    <LedgerRows>
      {shown.map(({ address, title, description, outcome, features, popular }) => (
        <LedgerRow
          key={address}
          title={title}
          href={address}
          figure={outcome}
          badge={popular && <Badge>{shell.texts.labels.popular}</Badge>}
        >
          <p>{description}</p>
          <Ticks items={features} className="flex flex-wrap gap-x-5 gap-y-1 pb-1 text-small text-ink" />
        </LedgerRow>
      ))}
    </LedgerRows>
  );
}
