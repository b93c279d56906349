import type { ReactNode } from 'react';
import { CoverHeading } from '../../web/ui/CoverHeading.tsx';
import { Icon } from '../../web/ui/Icon.tsx';
import type { BlockProps } from '../index.ts';

export function ClaimCards({ claims }: BlockProps<'ClaimCards'>): ReactNode {
  return (
    <ul className="grid grid-cols-1 gap-x-10 gap-y-10 sm:grid-cols-2 lg:grid-cols-4">
      {claims.map(({ address, title, description, icon, figure }) => (
        <li key={address} className="relative">
          <p className="total flex min-h-12 items-center justify-between gap-3">
            {figure?.value}
            <Icon shape={icon} size={24} className="text-brand" />
          </p>
          <p className="note mt-2.5 text-muted">{figure?.label}</p>
          <CoverHeading href={address} className="mt-5 mb-2 text-h3">
            {title}
          </CoverHeading>
          <p className="text-card text-muted">{description}</p>
        </li>
      ))}
    </ul>
  );
}
