import type { PropsWithChildren, ReactNode } from 'react';
import type { BlockProps } from '../index.ts';
import { Heading, UnderHeading } from '../../web/ui/heading-level.tsx';

export function Column({ title, children }: PropsWithChildren<BlockProps<'Column'>>): ReactNode {
  const body = <div className="flow [--gap:1.75rem]">{children}</div>;
  if (!title) return body;
  return (
    <div>
      <Heading className="mb-4 border-b border-ink pb-3 text-h3">{title}</Heading>
      <UnderHeading>{body}</UnderHeading>
    </div>
  );
}
