import type { ReactNode } from 'react';
import { renderToStaticMarkup, renderToString } from 'react-dom/server';
import { StaticRouter } from 'react-router-dom';
import { dangerouslySkipEscape, escapeInject } from 'vike/server';
import type { PageData, PageFile, RenderInput } from '../../../model/page-data.ts';
import type { HeadTag } from '../../../model/views/head.ts';
import { Announcement } from '../../shell/Announcement.tsx';
import { ContactBar } from '../../shell/ContactBar.tsx';
import { Footer } from '../../shell/Footer.tsx';
import { LanguageChoices, LanguageMenu } from '../../shell/header/LanguageMenu.tsx';
import { Masthead } from '../../shell/header/Masthead.tsx';
import { NameIsland } from '../../ui/island.tsx';
import { App } from '../App.tsx';
import { ShellContext } from '../../ui/shell-context.ts';
import { islandNames } from './components.ts';
import { Document, HeadTags } from './Document.tsx';
import { PageContent } from './PageContent.tsx';

interface Rendered {
  documentHtml: ReturnType<typeof escapeInject>;
  pageContext: { pageFile: PageFile };
}

/** They travel with the page's head, from where early/languages.js copies them into the header. */
function languageChoices({ languageMenu }: PageData): HeadTag[] {
  if (!languageMenu) return [];
  const text = renderToStaticMarkup(<LanguageChoices {...languageMenu} />);
  return [{ tag: 'template', attributes: { 'data-language-choices': '' }, text }];
}

/** Depends on its input and on nothing else, so the build can skip a page whose input is unchanged. */
export function onRenderHtml({ input }: { input: RenderInput }): Rendered {
  const { page, frame } = input;
  const islands = new Set<string>();

  function nameIsland(island: unknown): string {
    const name = islandNames.get(island);
    if (!name) throw new Error('An island must be exported as <Name> from a file named <Name>.island.tsx.');
    islands.add(name);
    return name;
  }

  const html = (node: ReactNode, identifierPrefix?: string): string =>
    renderToString(
      <NameIsland value={nameIsland}>
        <ShellContext value={frame.shell}>
          <StaticRouter location={page.address}>{node}</StaticRouter>
        </ShellContext>
      </NameIsland>,
      { identifierPrefix },
    );

  const { title } = page.head;
  const main = html(<PageContent {...page} />, 'p');
  const firstPage = { title, head: [], main: { dangerouslySetInnerHTML: { __html: main } } };
  const { navigation } = frame.shell;
  const links = navigation ? [...navigation.menus, ...navigation.links, navigation.action] : [];
  const still = {
    masthead: (
      <Masthead
        {...frame.brand}
        labels={links.map(({ label }) => label)}
        hasLanguages={Boolean(page.languageMenu)}
      />
    ),
    languages: page.languageMenu ? <LanguageMenu {...page.languageMenu} /> : null,
    announcement: frame.announcement ? <Announcement {...frame.announcement} /> : null,
    footer: <Footer {...frame.footer} brand={frame.brand} />,
    contactBar: <ContactBar {...frame.contactBar} />,
  };
  const app = html(<App firstPage={firstPage} still={still} />);
  const tags = [...page.head.tags, ...languageChoices(page)];
  const document = renderToStaticMarkup(<Document {...input} tags={tags} app={app} islands={[...islands]} />);
  const head = renderToStaticMarkup(<HeadTags tags={tags} />);
  return {
    documentHtml: escapeInject`<!doctype html>${dangerouslySkipEscape(document)}`,
    pageContext: { pageFile: { frameVersion: frame.version, title, head, main } },
  };
}
