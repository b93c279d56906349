import type { ReactNode } from 'react';
import { Heading } from '../../web/ui/heading-level.tsx';
import { Link } from '../../web/ui/Link.tsx';
import type { BlockProps } from '../index.ts';

export function IndustryLinks({ title, industries }: BlockProps<'IndustryLinks'>): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-x-10 gap-y-4 lg:grid-cols-4">
      <Heading className="text-h3 lg:pt-2">{title}</Heading>
      <ul className="flex flex-wrap gap-1.5 sm:gap-2 lg:col-span-3">
        {industries.map(({ address, title }) => (
          <li key={address} className="max-sm:grow">
            <Link
              href={address}
              className="sheet flex min-h-11 items-center justify-center rounded-[4px] border-edge px-2 pt-0.5 text-small font-medium text-pen hover:border-ink hover:underline sm:px-3.5"
            >
              {title}
            </Link>
          </li>
        ))}
      </ul>
    </div>
  );
}
