import type { Data, Nodes, Parent, RootContent } from 'mdast';

export type Attributes = Record<string, string | undefined>;

/** An allowed HTML element that Markdown has no mark for, such as <kbd> or <details>. */
interface HtmlElement<Type extends string> extends Parent {
  type: Type;
  data: Data & { hName: string };
}

declare module 'mdast' {
  interface PhrasingContentMap {
    htmlPhrasing: HtmlElement<'htmlPhrasing'>;
  }
  interface BlockContentMap {
    htmlBlock: HtmlElement<'htmlBlock'>;
  }
  interface RootContentMap {
    htmlPhrasing: HtmlElement<'htmlPhrasing'>;
    htmlBlock: HtmlElement<'htmlBlock'>;
  }
  interface Data {
    /** It was written as a tag, so the slips of Markdown's marks do not apply to it. */
    isFromHtml?: boolean;
    /** The id that the writer gave to a heading or an anchor. */
    id?: string;
    /** For a tag such as <li> or <td>, which its parent has yet to take. */
    part?: { name: string; attributes: Attributes };
  }
}

const PHRASING = new Set<Nodes['type']>([
  'text',
  'emphasis',
  'strong',
  'delete',
  'inlineCode',
  'break',
  'link',
  'linkReference',
  'image',
  'imageReference',
  'footnoteReference',
  'htmlPhrasing',
  'mdxJsxTextElement',
  'mdxTextExpression',
]);

export const isPhrasing = (node: Nodes): boolean => PHRASING.has(node.type);

const isSpace = (node: Nodes): boolean => node.type === 'text' && /^[ \t\n]*$/.test(node.value);

export const paragraph = (children: RootContent[]): RootContent =>
  ({ type: 'paragraph', children, data: { isFromHtml: true } }) as RootContent;

/** Puts `wrap`'s node in place of each run of words among larger things. */
export function wrapRuns(nodes: RootContent[], wrap: (run: RootContent[]) => RootContent): RootContent[] {
  const wrapped: RootContent[] = [];
  let run: RootContent[] = [];
  for (const node of [...nodes, undefined]) {
    if (node && isPhrasing(node)) {
      run.push(node);
      continue;
    }
    if (!run.every(isSpace)) wrapped.push(wrap(run));
    if (node) wrapped.push(node);
    run = [];
  }
  return wrapped;
}

export const asFlow = (nodes: RootContent[]): RootContent[] =>
  wrapRuns(nodes, paragraph).filter((node) => node.type !== 'paragraph' || !node.children.every(isSpace));

/** For a cell or a caption, whose one paragraph needs no <p>. */
export function asCompactFlow(nodes: RootContent[]): RootContent[] {
  const flow = asFlow(nodes);
  return flow.length === 1 && flow[0]?.type === 'paragraph' ? flow[0].children : flow;
}

/** For a place that holds only words, such as a heading: what is larger becomes a line of them. */
export function asPhrasing(nodes: RootContent[]): RootContent[] {
  if (nodes.every(isPhrasing)) return nodes;
  const lines = asFlow(nodes).map((node): RootContent[] => {
    if (node.type === 'code') return [{ type: 'inlineCode', value: node.value }];
    if (node.type === 'thematicBreak') return [];
    const isKeptWhole = node.type === 'mdxJsxFlowElement' || node.type === 'footnoteDefinition';
    return 'children' in node && !isKeptWhole ? asPhrasing(node.children) : [node];
  });
  return lines.flatMap((line, index) => (index > 0 ? [{ type: 'break' }, ...line] : line));
}
