import { createElement, type ReactNode } from 'react';
import assets from 'site:client-assets';
import shell from 'site:shell';
import bootScript from './boot.js?raw';
import type { LoadedPage } from './page.ts';

// Comments and indentation would otherwise be sent with every page.
const BOOT = bootScript.replace(/^\s*(\/\/.*)?/gm, '').replace(/\n+/g, '\n');

/** The HTML round the app. Rendered once, at build time. */
export function Document({ page, app }: { page: LoadedPage; app: string }): ReactNode {
  const pageFiles = assets.pages[page.address] ?? [];
  return (
    <html lang={shell.company.language}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{page.head.title}</title>
        {page.head.tags.map(({ tag, attributes, text }, key) =>
          createElement(tag, {
            key,
            ...attributes,
            'data-page-head': '',
            dangerouslySetInnerHTML: text ? { __html: text } : undefined,
          }),
        )}
        <link rel="icon" href="/favicon.svg" type="image/svg+xml" />
        {assets.fonts.map((href) => (
          <link key={href} rel="preload" href={href} as="font" type="font/woff2" crossOrigin="" />
        ))}
        <script
          data-scripts={[...assets.scripts, ...pageFiles].join(' ')}
          dangerouslySetInnerHTML={{ __html: BOOT }}
        />
        {'css' in assets.styles ? (
          <style dangerouslySetInnerHTML={{ __html: assets.styles.css }} />
        ) : (
          <link rel="stylesheet" href={assets.styles.href} />
        )}
      </head>
      <body>
        <div id="app" data-chunk={pageFiles[0]} dangerouslySetInnerHTML={{ __html: app }} />
      </body>
    </html>
  );
}
