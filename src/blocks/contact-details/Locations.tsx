import type { ReactNode } from 'react';
import shell from 'site:shell';
import { Heading } from '../../web/ui/heading-level.tsx';
import { DetailList } from './DetailList.tsx';

export function Locations(): ReactNode {
  return (
    <ul className="grid grid-cols-[repeat(auto-fit,minmax(min(100%,20rem),1fr))] gap-4">
      {shell.company.locations.map(({ title, addresses, contacts }) => (
        <li key={title} className="sheet max-w-2xl p-5 sm:p-8">
          <Heading className="mb-4 text-h3">{title}</Heading>
          <DetailList
            details={[{ label: shell.texts.contact.address, value: addresses.join('\n') }, ...contacts]}
          />
        </li>
      ))}
    </ul>
  );
}
