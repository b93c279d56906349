import { Children, Fragment, isValidElement, memo, type PropsWithChildren, type ReactNode } from 'react';
import { CallToAction } from '../../blocks/call-to-action/CallToAction.tsx';
import type { LoadedPage } from './page.ts';

/** A page's body in its layout. A call to action that ends the body also ends the page. */
export const PageContent = memo(function PageContent({
  page: { Layout, Body, view },
}: {
  page: LoadedPage;
}): ReactNode {
  // Compiled MDX is a plain function with no hooks, so it can be called for its top-level blocks.
  const body = Body();
  const isFragment = isValidElement<PropsWithChildren>(body) && body.type === Fragment;
  const blocks = Children.toArray(isFragment ? body.props.children : body);
  const last = blocks.at(-1);
  const callToAction = isValidElement(last) && last.type === CallToAction ? blocks.pop() : undefined;
  return (
    <Layout view={view} callToAction={callToAction}>
      {blocks}
    </Layout>
  );
});
