import type { ReactNode } from 'react';
import { CoverHeading } from '../../web/ui/CoverHeading.tsx';
import { Icon } from '../../web/ui/Icon.tsx';
import type { BlockProps } from '../index.ts';

export function ClaimCards({ claims }: BlockProps<'ClaimCards'>): ReactNode {
  return (
    <ul className="grid grid-cols-2 gap-x-5 gap-y-9 sm:gap-x-10 lg:grid-cols-4">
      {claims.map(({ address, title, description, icon, figure }) => (
        <li key={address} className="relative">
          <p className="total flex min-h-12 flex-wrap items-center justify-between gap-x-3 text-result">
            {figure && <span>{figure.value}</span>}
            <Icon shape={icon} size={24} className="text-brand max-sm:not-only:hidden" />
          </p>
          <p className="note mt-2.5 text-muted max-sm:min-h-9">{figure?.label}</p>
          <CoverHeading href={address} className="mt-2 mb-2 text-h3 text-wrap sm:mt-5">
            {title}
          </CoverHeading>
          <p className="text-small text-muted sm:text-card">{description}</p>
        </li>
      ))}
    </ul>
  );
}
