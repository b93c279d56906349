import type { ReactNode } from 'react';
import pricing from 'site:pricing';
import shell from 'site:shell';
import { LedgerRow, LedgerRows } from '../../web/ui/LedgerRow.tsx';
import { Link } from '../../web/ui/Link.tsx';

export function PricingTools(): ReactNode {
  return (
    <LedgerRows>
      {pricing.tools.map(({ id, name, description, amount, link }) => (
        <LedgerRow
          key={id}
          title={name}
          figure={
            <span className="font-normal text-muted">
              <b className="font-sans text-h3 text-ink">{amount}</b> {shell.texts.labels.perMonth}
            </span>
          }
        >
          <p>
            {description}{' '}
            <Link href={link} className="link whitespace-nowrap">
              {pricing.texts.learnMore}
              <span className="sr-only">: {name}</span>
            </Link>
          </p>
        </LedgerRow>
      ))}
    </LedgerRows>
  );
}
