import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Link } from '../../web/ui/Link.tsx';
import type { BlockProps } from '../index.ts';

export function Button({ href, variant, children }: BlockProps<'Button'>): ReactNode {
  return (
    <Link href={href} className={clsx('button', variant === 'outline' && 'button-outline')}>
      {children}
    </Link>
  );
}
