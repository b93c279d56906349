import type { ComponentProps, ReactNode } from 'react';
import { newTabAttributes } from '../../common/new-tab.ts';
import { useShell } from './shell-context.ts';

type LinkProps = ComponentProps<'a'> & { href: string };

/** On a translated page, a link to a page that is not translated says so. */
export function MarkedLink({ children, ...link }: LinkProps): ReactNode {
  const { translated } = useShell();
  const isMarked = translated && new RegExp(translated.marked).test(link.href);
  return (
    <a {...link} hrefLang={isMarked ? translated.original : undefined}>
      {children}
      {isMarked && (
        <span data-mark={translated.mark}>
          <span className="sr-only"> ({translated.markName})</span>
        </span>
      )}
    </a>
  );
}

/** A link whose address comes from content, so it may lead to another site or language. */
export function Link({ href, children, ...rest }: LinkProps): ReactNode {
  const { texts } = useShell();
  const newTab = newTabAttributes(href);
  return (
    <MarkedLink href={href} {...newTab} {...rest}>
      {children}
      {newTab && <span className="sr-only"> ({texts.newTab})</span>}
    </MarkedLink>
  );
}
