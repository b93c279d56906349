import clsx from 'clsx';
import type { PropsWithChildren, ReactNode } from 'react';
import type { BlockProps } from '../schema/blocks/index.ts';
import { Link } from '../ui/Link.tsx';

export function Button({ href, variant, children }: PropsWithChildren<BlockProps<'Button'>>): ReactNode {
  return (
    <Link href={href} className={clsx('button', variant === 'outline' && 'button-outline')}>
      {children}
    </Link>
  );
}
