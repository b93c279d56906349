import type { ReactNode } from 'react';
import { Heading } from './heading-level.tsx';
import { Link } from './Link.tsx';

/** The title of a card or a row. With `href`, the whole card or row is its link. */
export function CoverHeading({ href, children }: { href?: string; children: ReactNode }): ReactNode {
  return (
    <Heading className="text-h3">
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
