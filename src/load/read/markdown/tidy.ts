import type { Heading, Nodes, Parents, RootContent } from 'mdast';
import { markupIn } from '../markup.ts';
import { nodesOf } from '../mdx.ts';

/** As Google Docs, Pandoc and Hugo write it. */
const OWN_ID = /(?<!\\)\{:? ?#([^\s{}]+) ?\}$/;

function takeOwnId(heading: Heading, body: string): void {
  const last = heading.children.at(-1);
  // Text that GFM has split around a bare address has no position.
  const position = last?.position ?? heading.position;
  const typed = body.slice(position?.start.offset, position?.end.offset);
  if (last?.type !== 'text' || !OWN_ID.test(typed)) return;
  heading.data = { ...heading.data, id: OWN_ID.exec(last.value)?.[1] };
  last.value = last.value.replace(OWN_ID, '').trimEnd();
  if (!last.value) heading.children.pop();
}

const withoutComments = (words: string): string =>
  markupIn(words)
    .filter(({ name, end }) => name === '!--' && words.endsWith('-->', end))
    .reduceRight((rest, { start, end }) => rest.slice(0, start) + rest.slice(end), words);

const isLink = (node: Nodes): boolean => node.type === 'link' || node.type === 'linkReference';

/** A link cannot hold a link, so an inner one gives up its address. Gives the footnotes, to go after the link. */
function takeInnerLinks(parent: Parents): RootContent[] {
  const footnotes: RootContent[] = [];
  parent.children = (parent.children as RootContent[]).flatMap((child): RootContent[] => {
    if (child.type === 'footnoteReference') footnotes.push(child);
    if (!('children' in child)) return child.type === 'footnoteReference' ? [] : [child];
    footnotes.push(...takeInnerLinks(child));
    return isLink(child) ? child.children : [child];
  }) as never;
  return footnotes;
}

/** Settles what Markdown allows and a page cannot hold as it stands. */
export function tidyMarkdown(tree: Parents, body: string): void {
  for (const node of nodesOf(tree)) {
    if (node.type === 'heading') takeOwnId(node, body);
    if (node.type === 'image' || node.type === 'imageReference') node.alt &&= withoutComments(node.alt);
    if (!('children' in node) || !node.children.some(isLink)) continue;
    node.children = (node.children as RootContent[]).flatMap((child) =>
      isLink(child) ? [child, ...takeInnerLinks(child as Parents)] : [child],
    ) as never;
  }
}
