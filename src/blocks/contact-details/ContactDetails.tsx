import type { ReactNode } from 'react';
import shell from 'site:shell';
import { DetailList } from './DetailList.tsx';

export function ContactDetails(): ReactNode {
  const { email, phone, hours, locations } = shell.company;
  const labels = shell.texts.contact;
  const details = [
    { label: labels.email, value: email },
    { label: labels.phone, value: phone },
    { label: labels.address, value: locations[0]?.addresses.join(', ') ?? '' },
    { label: labels.hours, value: hours },
  ];
  return <DetailList details={details} />;
}
