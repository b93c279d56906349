import { createContext, use, type ComponentProps, type ReactNode } from 'react';

/** The level of the next heading: 2 under the page's title, 3 inside a titled section, and so on. */
export const HeadingLevel = createContext(2);

export function Heading(props: ComponentProps<'h3'>): ReactNode {
  const Tag = `h${Math.min(use(HeadingLevel), 6)}` as 'h3';
  return <Tag {...props} />;
}

export function UnderHeading({ children }: { children: ReactNode }): ReactNode {
  return <HeadingLevel value={use(HeadingLevel) + 1}>{children}</HeadingLevel>;
}
