import type { ReactNode } from 'react';
import { ContactLink } from '../../web/ui/ContactLink.tsx';
import type { BlockProps } from '../index.ts';

export function ContactDetails({ details }: BlockProps<'ContactDetails'>): ReactNode {
  return (
    <dl className="border-b border-rule">
      {details.map(({ label, value }, index) => (
        <div
          key={index}
          className="grid grid-cols-[4.75rem_minmax(0,1fr)] items-baseline gap-3 border-t border-rule py-3.5"
        >
          <dt className="label text-muted">{label}</dt>
          <dd className="whitespace-pre-line text-ink">
            <ContactLink value={value} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
