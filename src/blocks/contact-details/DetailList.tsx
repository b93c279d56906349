import type { ReactNode } from 'react';
import { ContactLink } from '../../web/ui/ContactLink.tsx';

export function DetailList({ details }: { details: { label: string; value: string }[] }): ReactNode {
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
