// The browser has no code for a page's blocks. It makes React elements from their HTML, and runs only the islands.
import { createElement, type ComponentType, type ReactNode } from 'react';
import { islandName } from '../../common/page-file.ts';

type Islands = Record<string, ComponentType>;

const ISLAND = '[data-island]';
const scripts = Object.entries({
  ...(!import.meta.env.SSR && import.meta.glob<Islands>('../../{blocks,web}/**/*.island.tsx')),
  ...(import.meta.env.DEV && import.meta.glob<Islands>('../../dev/**/*.island.tsx')),
});
const islands: Islands = {};

/** Fetches the scripts that these nodes need before they can be revived. */
export async function loadIslands(root: ParentNode): Promise<void> {
  const names = [...root.querySelectorAll<HTMLElement>(ISLAND)].map(({ dataset }) => dataset.island);
  const needed = scripts.filter(([file]) => names.includes(islandName(file)));
  Object.assign(islands, ...(await Promise.all(needed.map(([, load]) => load()))));
}

function islandIn(wrapper: HTMLElement, name: string): ReactNode {
  const props = JSON.parse(wrapper.dataset.props as string, (_key, value) =>
    value?.$slot ? revive(wrapper.querySelector(`[data-slot="${value.$slot}"]`) as Element) : value,
  );
  return createElement(islands[name] as ComponentType, props);
}

/** An element that hydrates to this node, or draws a copy of it. React never looks inside one that holds no island. */
export function revive(node: Node, key?: number): ReactNode {
  if (!(node instanceof Element)) return node instanceof Text ? node.data : null;
  const props = {
    key,
    suppressHydrationWarning: true,
    // As props, attributes would need React's own names and types.
    ref(drawn: Element | null): void {
      if (drawn !== node) for (const { name, value } of node.attributes) drawn?.setAttribute(name, value);
    },
  };
  const name = node.getAttribute('data-island');
  if (name) return createElement(node.localName, props, islandIn(node as HTMLElement, name));
  if (node.querySelector(ISLAND)) return createElement(node.localName, props, reviveChildren(node));
  const __html = node.innerHTML;
  return createElement(node.localName, __html ? { ...props, dangerouslySetInnerHTML: { __html } } : props);
}

export const reviveChildren = (parent: Node): ReactNode[] => [...parent.childNodes].map(revive);
