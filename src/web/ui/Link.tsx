import type { ComponentProps, ReactNode } from 'react';
import { newTabAttributes } from '../../common/new-tab.ts';
import { useShell } from './shell-context.ts';

/** A link whose address comes from content, so it may lead to another site. */
export function Link({ href, children, ...rest }: ComponentProps<'a'> & { href: string }): ReactNode {
  const { texts } = useShell();
  const newTab = newTabAttributes(href);
  return (
    <a href={href} {...newTab} {...rest}>
      {children}
      {newTab && <span className="sr-only"> ({texts.newTab})</span>}
    </a>
  );
}
