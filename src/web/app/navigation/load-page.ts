import { createElement, type ComponentProps } from 'react';
import { pageFileAddress } from '../../../common/page-file.ts';
import type { PageFile } from '../../../model/page-data.ts';
import { ErrorBoundary } from '../../shell/ErrorBoundary.tsx';
import { loadIslands, reviveChildren } from '../revive.ts';

export interface LoadedPage {
  title: string;
  head: Element[];
  main: ComponentProps<'main'>;
}

/** By the address of its file. */
const pages = new Map<string, Promise<LoadedPage | undefined>>();
let frameVersion: string;

function pageOf(file: string, title: string, head: ParentNode, main: Node): LoadedPage {
  // With its key, nothing of one page is used again for the next.
  const children = createElement(ErrorBoundary, { key: file }, reviveChildren(main));
  return { title, head: [...head.querySelectorAll('[data-page-head]')], main: { children } };
}

/** The page that came with the document, once its islands have been loaded. */
export function adoptFirstPage(address: string, version: string, main: Element): LoadedPage {
  const file = pageFileAddress(address);
  const page = pageOf(file, document.title, document.head, main);
  pages.set(file, Promise.resolve(page));
  frameVersion = version;
  return page;
}

const parse = (innerHTML: string): DocumentFragment =>
  Object.assign(document.createElement('template'), { innerHTML }).content;

async function fetchPage(file: string): Promise<LoadedPage | undefined> {
  const response = await fetch(file);
  if (response.status === 404) return undefined;
  const page: PageFile = await response.json();
  if (page.frameVersion !== frameVersion) return undefined;
  const main = parse(page.main);
  await loadIslands(main);
  return pageOf(file, page.title, parse(page.head), main);
}

/** Gives nothing when only a full load will do: the address is unknown, or a publish has changed the code or the frame. */
export function loadPage(pathname: string): Promise<LoadedPage | undefined> {
  const file = pageFileAddress(pathname);
  const page = pages.get(file) ?? fetchPage(file).catch(() => void pages.delete(file));
  pages.set(file, page);
  return page;
}
