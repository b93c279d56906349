import { useEffect, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import type { Source } from '../../../model/answers.ts';
import type { NotFoundData, ShellData } from '../../../model/views/shell.ts';
import { island } from '../../ui/island.tsx';
import { useShell } from '../../ui/shell-context.ts';
import { loadData } from '../../ui/use-lazy.ts';
import { nearestPages, wordsOfPath } from './nearest-pages.ts';
import { ResultRow } from './ResultRow.tsx';
import { fetchResults } from './use-search.ts';

const MOST = 4;

/** Likeness of address needs no server. The search adds pages that only mean the same, such as /jobs. */
async function suggest(
  path: string,
  titles: NotFoundData['titles'],
  shell: ShellData,
  show: (pages: Source[]) => void,
): Promise<void> {
  const { prefix = '', home = '/' } = shell.translated ?? {};
  const words = wordsOfPath(path.slice(prefix.length));
  const searched = fetchResults(shell, { q: `${words.join(' ')} `.slice(-200), untyped: '' });
  const pages = await loadData(titles).catch(() => []);
  // A static host may not match another letter case of an address.
  const meant = pages.find(({ url }) => url.toLowerCase() === path.toLowerCase().replace(/(.)\/$/, '$1'));
  if (meant && meant.url !== path) return location.replace(meant.url + location.search + location.hash);

  // The page has its own link home.
  const alike = nearestPages(path, pages).filter(({ url }) => url !== home);
  if (alike.length > 0) show(alike);
  const found = (await searched).results.map(({ title, url }) => ({ title, url: url.replace(/#.*/, '') }));
  const byUrl = new Map([...alike, ...found].map((page) => [page.url, page]));
  byUrl.delete(home);
  show([...byUrl.values()]);
}

/** The pages that someone who asked for an unknown address may have wanted. */
export const Suggestions = island(function Suggestions({
  search,
  titles,
}: Pick<NotFoundData, 'search' | 'titles'>): ReactNode {
  const shell = useShell();
  const { pathname } = useLocation();
  const [pages, setPages] = useState<Source[]>();
  useEffect(() => {
    console.error('404: there is no page at', pathname);
    void suggest(pathname, titles, shell, setPages);
  }, [pathname, titles, shell]);
  if (!pages) return null;

  const title = pages.length > 0 ? search.nearest : search.startTitle;
  const start = search.start.map(({ label, link }) => ({ title: label, url: link }));
  return (
    <nav aria-label={title} className="sheet">
      <h2 className="label px-4 pt-3.5 pb-3 text-muted">{title}</h2>
      {(pages.length > 0 ? pages.slice(0, MOST) : start).map((page) => (
        <ResultRow key={page.url} result={{ ...page, excerpt: page.url }} />
      ))}
    </nav>
  );
});
