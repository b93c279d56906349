import { useEffect, useState, type ReactNode } from 'react';
import texts from 'site:search';
import type { Source } from '../../../model/answers.ts';
import { nearestPages, wordsOfPath } from './nearest-pages.ts';
import { ResultRow } from './ResultRow.tsx';
import { fetchResults } from './use-search.ts';

const MOST = 4;
const START = texts.start.map(({ label, link }) => ({ title: label, url: link }));

/** Likeness of address needs no server. The search adds pages that only mean the same, such as /jobs. */
async function suggest(path: string, show: (pages: Source[]) => void): Promise<void> {
  const searched = fetchResults(`${wordsOfPath(path).join(' ')} `.slice(-200));
  const alike = nearestPages(path, (await import('site:titles').catch(() => undefined))?.default ?? []);
  if (alike.length > 0) show(alike);
  const found = (await searched).results.map(({ title, url }) => ({ title, url: url.replace(/#.*/, '') }));
  const byUrl = new Map([...alike, ...found].map((page) => [page.url, page]));
  // The page has its own link home.
  byUrl.delete('/');
  show([...byUrl.values()]);
}

/** The pages that someone who asked for an unknown address may have wanted. */
export function Suggestions({ path }: { path: string }): ReactNode {
  const [pages, setPages] = useState<Source[]>();
  useEffect(() => void suggest(path, setPages), [path]);
  if (!pages) return null;

  const title = pages.length > 0 ? texts.nearest : texts.startTitle;
  return (
    <nav aria-label={title} className="sheet">
      <h2 className="label px-4 pt-3.5 pb-3 text-muted">{title}</h2>
      {(pages.length > 0 ? pages.slice(0, MOST) : START).map((page) => (
        <ResultRow key={page.url} result={{ ...page, section: '', excerpt: page.url }} />
      ))}
    </nav>
  );
}
