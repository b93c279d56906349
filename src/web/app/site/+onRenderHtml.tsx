import { renderToStaticMarkup, renderToString } from 'react-dom/server';
import { StaticRouter } from 'react-router-dom';
import routes from 'site:routes';
import { dangerouslySkipEscape, escapeInject } from 'vike/server';
import type { PageContextServer } from 'vike/types';
import { App } from '../App.tsx';
import { Document } from '../Document.tsx';

export async function onRenderHtml({
  urlPathname,
}: PageContextServer): Promise<ReturnType<typeof escapeInject>> {
  const load = routes[urlPathname.toLowerCase()] ?? routes['/404'];
  if (!load) throw new Error('The route table has no 404 page.');
  const { page } = await load();
  const app = renderToString(
    <StaticRouter location={urlPathname}>
      <App firstPage={page} />
    </StaticRouter>,
  );
  return escapeInject`<!doctype html>${dangerouslySkipEscape(renderToStaticMarkup(<Document page={page} app={app} />))}`;
}
