import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Badge } from '../../web/ui/Badge.tsx';
import { Ticks } from '../../web/ui/Ticks.tsx';
import type { BlockProps } from '../index.ts';
import { Row, Rows } from '../rows/Rows.tsx';

export function ServiceRows({ services, popularLabel, compact }: BlockProps<'ServiceRows'>): ReactNode {
  return (
    <Rows>
      {services.map(({ address, title, description, outcome, features, popular }) => (
        <Row
          key={address}
          title={title}
          href={address}
          figure={outcome}
          badge={popular && <Badge>{popularLabel}</Badge>}
        >
          <p>{description}</p>
          <Ticks
            items={features}
            className={clsx(
              'flex flex-wrap gap-x-5 gap-y-1 pb-1 text-small text-ink',
              compact && 'max-sm:hidden',
            )}
          />
        </Row>
      ))}
    </Rows>
  );
}
