import { createElement, type ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import assets from 'site:client-assets';
import shell from 'site:shell';
import bootScript from './boot.js?raw';
import { compactScript } from './compact-script.ts';
import type { LoadedPage } from './page.ts';

const BOOT = compactScript(bootScript);
/** The light one comes first: boot.js knows them by their order. */
const PAPER = { light: '#f7f9f4', dark: '#0f161b' };

/** The HTML round the app. Rendered once, at build time. */
export function Document({ page, app }: { page: LoadedPage; app: string }): ReactNode {
  const pageFiles = assets.pages[page.address] ?? [];
  const { company } = shell;
  const root = renderToStaticMarkup(
    <div id="app" data-chunk={pageFiles[0]} dangerouslySetInnerHTML={{ __html: app }} />,
  );
  return (
    <html lang={company.language}>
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
        <meta property="og:site_name" content={company.name} />
        <meta property="og:locale" content={company.language.replace('-', '_')} />
        <meta name="twitter:card" content="summary_large_image" />
        {Object.entries(PAPER).map(([theme, colour]) => (
          <meta key={theme} name="theme-color" content={colour} media={`(prefers-color-scheme: ${theme})`} />
        ))}
        <link rel="icon" href="/favicon.ico" sizes="32x32" />
        <link rel="icon" href="/favicon.svg" type="image/svg+xml" />
        <link rel="apple-touch-icon" href="/apple-touch-icon.png" />
        <link rel="manifest" href="/site.webmanifest" />
        <link rel="alternate" href="/rss.xml" type="application/rss+xml" title={company.name} />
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
      {/* Cloudflare otherwise rewrites email addresses, and React no longer finds the HTML that it drew. */}
      <body dangerouslySetInnerHTML={{ __html: `<!--email_off-->${root}<!--/email_off-->` }} />
    </html>
  );
}
