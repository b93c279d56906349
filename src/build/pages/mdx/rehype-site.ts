import type { Element, ElementContent, Root } from 'hast';
import { toString } from 'mdast-util-to-string';
import { SKIP, visit } from 'unist-util-visit';
import { fill } from '../../../common/fill.ts';
import { newTabAttributes } from '../../../common/new-tab.ts';
import { decoded } from '../../../load/check/outcome.ts';
import { highlight } from './highlight.ts';

/** Only these get the `md` class, so that prose styles never reach into a block's own markup. */
const STYLED = new Set(
  'p h2 h3 h4 h5 h6 ul ol dl a blockquote hr pre code kbd sub sup mark cite details figure'.split(' '),
);

const element = (
  tagName: string,
  properties: Element['properties'],
  children: Element['children'] = [],
): Element => ({
  type: 'element',
  tagName,
  properties,
  children,
});

const elementsIn = (parent: Element | undefined): Element[] =>
  parent?.children.filter((child) => child.type === 'element') ?? [];

const isFootnoteMark = (node: ElementContent): boolean =>
  node.type === 'element' && elementsIn(node).some(({ properties }) => properties.dataFootnoteRef);

/** Markdown takes a first row for the headings, and that of an HTML table may be a row like the others. */
function joinSections(table: Element): void {
  const sections = elementsIn(table);
  const cells = elementsIn(elementsIn(sections[0])[0]);
  if (cells.every(({ tagName }) => tagName === 'th') && !cells.some(({ properties }) => properties.rowSpan))
    return;
  table.children = [element('tbody', {}, sections.flatMap(elementsIn))];
}

export interface ProseLabels {
  table: string;
  footnotes: string;
  footnoteBack: string;
  /** None where headings get no link. */
  headingLink?: string;
}

/** Gives Markdown's elements their classes, heading links, scrolling tables and highlighted code. */
export async function finishProse(tree: Root, labels: ProseLabels): Promise<void> {
  const codeBlocks: Element[] = [];
  let tables = 0;

  visit(tree, 'element', (node, index, parent) => {
    const { properties } = node;
    // The id of a footnote comes encoded like the link to it, and a link is decoded before it is followed.
    if (/^user-content-fn/.test(String(properties.id))) properties.id = decoded(String(properties.id));
    if (properties.id === '') delete properties.id;
    if (node.tagName === 'table') joinSections(node);
    // The layout draws the page's one h1.
    if (node.tagName === 'h1') node.tagName = 'h2';
    if (STYLED.has(node.tagName))
      properties.className = ['md', ...((properties.className as string[]) ?? [])];

    if (node.tagName === 'a') Object.assign(properties, newTabAttributes(String(properties.href)));
    if (node.tagName === 'input') properties.ariaLabel = toString(parent).trim();
    if (node.tagName === 'th' && node.children.length === 0) node.tagName = 'td';
    if (node.tagName === 'pre') {
      properties.tabIndex = 0;
      codeBlocks.push(node.children[0] as Element);
      return SKIP;
    }
    if (
      labels.headingLink &&
      /^h[23]$/.test(node.tagName) &&
      properties.id &&
      properties.id !== 'footnote-label'
    ) {
      // The link sits beside the heading, so that it is no part of the heading's name.
      const ariaLabel = fill(labels.headingLink, {
        heading: toString(node.children.filter((child) => !isFootnoteMark(child))),
      });
      const link = element('a', { href: `#${properties.id}`, ariaLabel });
      if (parent && index !== undefined)
        parent.children[index] = element('div', { className: ['md-heading'] }, [node, link]);
    }
    if (node.tagName === 'table' && parent && index !== undefined) {
      const ariaLabel = `${labels.table} ${++tables}`;
      parent.children[index] = element(
        'div',
        { className: ['md-table'], role: 'group', ariaLabel, tabIndex: 0 },
        [node],
      );
    }
    return undefined;
  });

  for (const code of codeBlocks) {
    const language = String(code.properties.className ?? '')
      .replace('language-', '')
      .toLowerCase();
    code.children = (await highlight(toString(code).trimEnd(), language)) ?? code.children;
  }
}
