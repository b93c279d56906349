import type { ReactNode } from 'react';
import { CoverHeading } from '../../web/ui/CoverHeading.tsx';
import { Icon } from '../../web/ui/Icon.tsx';
import type { BlockProps } from '../index.ts';

export function IndustryRows({ industries }: BlockProps<'IndustryRows'>): ReactNode {
  return (
    <div className="@container">
      <ul className="grid grid-cols-1 gap-x-12 @3xl:grid-cols-2">
        {industries.map(({ address, title, description, icon }) => (
          <li
            key={address}
            className="relative flex gap-4 border-t border-rule py-5 transition-colors hover:bg-wash"
          >
            <Icon shape={icon} className="text-brand" />
            <div className="min-w-0">
              <CoverHeading href={address} className="mb-1 text-h3">
                {title}
              </CoverHeading>
              <p className="text-card text-muted">{description}</p>
            </div>
          </li>
        ))}
      </ul>
    </div>
  );
}
