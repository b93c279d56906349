import { createElement, type ReactNode } from 'react';
import { scriptJson } from '../../../common/script-json.ts';
import type { RenderInput } from '../../../model/page-data.ts';
import type { HeadTag } from '../../../model/views/head.ts';
import bootScript from '../boot.js?raw';
import { compactScript } from './compact-script.ts';
import { SiteHead } from './SiteHead.tsx';

const BOOT = compactScript(bootScript);
/** The light one comes first: boot.js knows them by their order. */
const PAPER = { light: '#f7f9f4', dark: '#0f161b' };

/** The tags that navigation replaces. */
export const HeadTags = ({ tags }: { tags: HeadTag[] }): ReactNode =>
  tags.map(({ tag, attributes, text }, key) =>
    createElement(tag, {
      key,
      ...attributes,
      'data-page-head': '',
      dangerouslySetInnerHTML: text ? { __html: text } : undefined,
    }),
  );

/** Open Graph wants a region with each language: mr_IN for mr. */
function openGraphLocale(tag: string): string {
  const { language, region } = new Intl.Locale(tag).maximize();
  return region ? `${language}_${region}` : language;
}

interface DocumentProps extends RenderInput {
  tags: HeadTag[];
  app: string;
  islands: string[];
}

/** The HTML round the app. */
export function Document({ page, frame, assets, tags, app, islands }: DocumentProps): ReactNode {
  const { version, shell } = frame;
  const { company, translated } = shell;
  const optional = frame.sheets.flatMap((name) => assets.optional[name] ?? []);
  const scripts = new Set([...assets.scripts, ...islands.flatMap((name) => assets.islands[name] ?? [])]);
  // A font that is found only during layout arrives after it, and the page is laid out again.
  const fonts = [
    ...assets.fonts.common,
    ...optional.flatMap((sheet) => sheet.fonts),
    ...(app.includes('₹') ? assets.fonts.rupee : []),
  ];
  const start = scriptJson({ address: page.address, version, shell });
  // Cloudflare otherwise rewrites email addresses, and React no longer finds the HTML that it drew.
  const body = `<!--email_off--><div id="app">${app}</div><script data-start type="application/json">${start}</script><!--/email_off-->`;
  return (
    <html lang={company.language}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{page.head.title}</title>
        <HeadTags tags={tags} />
        <meta property="og:site_name" content={company.name} />
        <meta property="og:locale" content={openGraphLocale(company.language)} />
        <meta name="twitter:card" content="summary_large_image" />
        {Object.entries(PAPER).map(([theme, colour]) => (
          <meta key={theme} name="theme-color" content={colour} media={`(prefers-color-scheme: ${theme})`} />
        ))}
        <link rel="icon" href="/favicon.ico" sizes="32x32" />
        <link rel="icon" href="/favicon.svg" type="image/svg+xml" />
        <link rel="apple-touch-icon" href="/apple-touch-icon.png" />
        <link rel="manifest" href="/site.webmanifest" />
        <link
          rel="alternate"
          href={`${translated?.prefix ?? ''}/rss.xml`}
          type="application/rss+xml"
          title={company.name}
        />
        {fonts.map((href) => (
          <link key={href} rel="preload" href={href} as="font" type="font/woff2" crossOrigin="" />
        ))}
        <script data-scripts={[...scripts].join(' ')} dangerouslySetInnerHTML={{ __html: BOOT }} />
        {[assets, ...optional].map(({ styles }, key) =>
          'css' in styles ? (
            <style key={key} dangerouslySetInnerHTML={{ __html: styles.css }} />
          ) : (
            <link key={key} rel="stylesheet" href={styles.href} />
          ),
        )}
        <SiteHead parts={frame.head} />
      </head>
      <body dangerouslySetInnerHTML={{ __html: body }} />
    </html>
  );
}
