import type { ReactNode } from 'react';
import { LedgerRow, LedgerRows } from '../../web/ui/LedgerRow.tsx';
import { Link } from '../../web/ui/Link.tsx';
import type { BlockProps } from '../index.ts';

export function PricingTools({ tools, perMonth, learnMore }: BlockProps<'PricingTools'>): ReactNode {
  return (
    <LedgerRows>
      {tools.map(({ id, name, description, amount, link }) => (
        <LedgerRow
          key={id}
          title={name}
          figure={
            <span className="font-normal text-muted">
              <b className="font-sans text-h3 text-ink">{amount}</b> {perMonth}
            </span>
          }
        >
          <p>
            {description}{' '}
            <Link href={link} className="link whitespace-nowrap">
              {learnMore}
              <span className="sr-only">: {name}</span>
            </Link>
          </p>
        </LedgerRow>
      ))}
    </LedgerRows>
  );
}
