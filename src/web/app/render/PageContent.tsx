import { Children, Fragment, isValidElement, type PropsWithChildren, type ReactNode } from 'react';
import * as runtime from 'react/jsx-runtime';
import { isRecord, mapDeep } from '../../../common/values.ts';
import type { CompiledBody, PageData } from '../../../model/page-data.ts';
import { MarkedLink } from '../../ui/Link.tsx';
import { components } from './components.ts';

const inProse = { ...components, a: MarkedLink };

const isBody = (part: unknown): part is CompiledBody => isRecord(part) && typeof part.mdx === 'string';

const withBodiesDrawn = (value: unknown): unknown =>
  mapDeep(value, (part) => (isBody(part) ? blocksOf(part) : undefined));

/** Compiled MDX is a plain function with no hooks, so it can be called for its top-level blocks. */
export function blocksOf({ mdx, data }: CompiledBody): ReactNode[] {
  const body: ReactNode = new Function(mdx)(runtime).default({
    components: inProse,
    data: withBodiesDrawn(data),
  });
  const isFragment = isValidElement<PropsWithChildren>(body) && body.type === Fragment;
  return Children.toArray(isFragment ? body.props.children : body);
}

/** A page's body in its layout. A call to action that ends the body also ends the page. */
export function PageContent({ banner, layout, view, body }: PageData): ReactNode {
  const Layout = components[layout];
  if (!Layout) throw new Error(`No file in src/web/layouts exports ${layout}.`);
  const blocks = body ? blocksOf(body) : [];
  const last = blocks.at(-1);
  const isClosing = isValidElement<{ closesPage?: true }>(last) && last.props.closesPage;
  return (
    <>
      {banner && <p className="note bg-haldi px-4 py-2.5 text-center font-medium text-on-haldi">{banner}</p>}
      <Layout view={withBodiesDrawn(view)} callToAction={isClosing ? last : undefined}>
        {isClosing ? blocks.slice(0, -1) : blocks}
      </Layout>
    </>
  );
}
