import type { ComponentProps, ReactNode } from 'react';
import { Heading } from './heading-level.tsx';
import { Link } from './Link.tsx';

/** The title of a card or a row. With `href`, the whole card or row is its link. */
export function CoverHeading({ href, className = 'text-h3', children }: ComponentProps<'a'>): ReactNode {
  return (
    <Heading className={className}>
      {href ? (
        <Link href={href} className="cover">
          {children}
        </Link>
      ) : (
        children
      )}
    </Heading>
  );
}
