import type { ReactNode } from 'react';
import { Heading } from '../../web/ui/heading-level.tsx';
import { ContactDetails } from './ContactDetails.tsx';
import type { BlockProps } from '../index.ts';

export function Locations({ offices, addressLabel }: BlockProps<'Locations'>): ReactNode {
  return (
    <ul className="grid grid-cols-[repeat(auto-fit,minmax(min(100%,20rem),1fr))] gap-4">
      {offices.map(({ title, addresses, contacts }) => (
        <li key={title} className="sheet max-w-2xl p-5 sm:p-8">
          <Heading className="mb-4 text-h3">{title}</Heading>
          <ContactDetails details={[{ label: addressLabel, value: addresses.join('\n') }, ...contacts]} />
        </li>
      ))}
    </ul>
  );
}
