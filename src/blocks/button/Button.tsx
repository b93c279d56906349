import clsx from 'clsx';
import type { PropsWithChildren, ReactNode } from 'react';
import type { BlockProps } from '../index.ts';
import { Link } from '../../web/ui/Link.tsx';

export function Button({ href, variant, children }: PropsWithChildren<BlockProps<'Button'>>): ReactNode {
  return (
    <Link href={href} className={clsx('button', variant === 'outline' && 'button-outline')}>
      {children}
    </Link>
  );
}
