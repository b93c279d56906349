import type { ComponentProps, ReactNode } from 'react';
import shell from 'site:shell';
import { newTabAttributes } from '../../common/new-tab.ts';

/** A link whose address comes from content, so it may lead to another site. */
export function Link({ href, children, ...rest }: ComponentProps<'a'> & { href: string }): ReactNode {
  const newTab = newTabAttributes(href);
  return (
    <a href={href} {...newTab} {...rest}>
      {children}
      {newTab && <span className="sr-only"> ({shell.texts.shell.newTab})</span>}
    </a>
  );
}
