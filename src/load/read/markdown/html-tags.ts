// The allow-list. No tag or attribute is published as it was typed: each is rebuilt from what is named here.
import type { RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import {
  asCompactFlow,
  asFlow,
  asPhrasing,
  isPhrasing,
  paragraph,
  wrapRuns,
  type Attributes,
} from './nodes.ts';

interface TagRule {
  /** True for what cannot sit inside a paragraph. */
  isLarge: boolean;
  /** The attributes that it keeps, besides `id`. */
  keeps: string[];
  build(children: RootContent[], attributes: Attributes, name: string): RootContent[];
}

type Build = TagRule['build'];

const node = (type: RootContent['type'], children: RootContent[], rest: object = {}): RootContent =>
  ({ type, children, ...rest }) as RootContent;

const element = (hName: string, children: RootContent[], hProperties: object = {}): RootContent =>
  node('htmlBlock', children, { data: { hName, hProperties } });

const childrenOf = (parent: RootContent): RootContent[] => ('children' in parent ? parent.children : []);
const count = (typed = ''): number | undefined => (/^\d{1,3}$/.test(typed) ? Number(typed) : undefined);

/** A tag for words may be put round whole paragraphs, and then goes inside each. */
function round(children: RootContent[], wrap: (words: RootContent[]) => RootContent): RootContent[] {
  if (children.every(isPhrasing)) return [wrap(children)];
  return wrapRuns(children, wrap).map((child) =>
    isPhrasing(child) || childrenOf(child).length === 0
      ? child
      : ({ ...child, children: round(childrenOf(child), wrap) } as RootContent),
  );
}

const marked =
  (type: RootContent['type']): Build =>
  (children) =>
    round(children, (words) => node(type, words));

const phrase: Build = (children, { title }, hName) =>
  round(children, (words) => node('htmlPhrasing', words, { data: { hName, hProperties: { title } } }));

const code: Build = (children, attributes) =>
  children.every(({ type }) => type === 'text')
    ? [{ type: 'inlineCode', value: toString(children) }]
    : phrase(children, attributes, 'code');

const link: Build = (children, { href, title }) =>
  href === undefined
    ? children
    : round(children, (words) => node('link', words, { url: href.trim(), title }));

const linesOf = (child: RootContent): string => {
  if (child.type === 'break') return '\n';
  if (!('children' in child)) return toString(child);
  return child.children.map(linesOf).join('') + (isPhrasing(child) ? '' : '\n');
};

const sample: Build = (children, { lang }) => [
  { type: 'code', lang, value: children.map(linesOf).join('').replace(/^\n/, '').trimEnd() },
];

/** Parts such as <li> and <td> are boxes until their parent takes them, so that a stray one is still valid HTML. */
const part: Build = (children, attributes, name) => [
  node('htmlBlock', asFlow(children), { data: { hName: 'div', part: { name, attributes } } }),
];
const isPart = (child: RootContent, ...names: string[]): boolean =>
  names.includes(child.data?.part?.name ?? '');

const list: Build = (children, { start }, name) => {
  const items: RootContent[][] = [];
  for (const child of asFlow(children)) {
    if (isPart(child, 'li')) items.push([...childrenOf(child)]);
    else (items.at(-1) ?? (items[0] = [])).push(child);
  }
  const item = (contents: RootContent[]): RootContent =>
    node('listItem', contents, { spread: contents.filter(({ type }) => type === 'paragraph').length > 1 });
  return [node('list', items.map(item), { ordered: name === 'ol', start: count(start), spread: false })];
};

const table: Build = (children) => {
  const contents = asFlow(children).flatMap((child) =>
    isPart(child, 'thead', 'tbody', 'tfoot') ? childrenOf(child) : [child],
  );
  const cell = (child: RootContent): RootContent => {
    const { name, attributes: { colspan, rowspan } = {} } = child.data?.part ?? {};
    const hProperties = { colSpan: count(colspan), rowSpan: count(rowspan) };
    const data = { hName: name === 'th' ? 'th' : 'td', hProperties };
    return node('tableCell', asCompactFlow(name ? childrenOf(child) : [child]), { data });
  };
  const rows = contents
    .filter((child) => isPart(child, 'tr'))
    .map((row) => node('tableRow', childrenOf(row).map(cell)));
  // A caption goes above it, as does anything else that is in no row.
  const above = contents.filter((child) => !isPart(child, 'tr'));
  return rows.length > 0 ? [...above, node('table', rows)] : above;
};

/** An element with parts of its own, which hold a few words. */
const holder =
  (...parts: string[]): Build =>
  (children, { open }, name) => {
    const own = (child: RootContent): RootContent =>
      isPart(child, ...parts) ? element(child.data?.part?.name ?? '', asPhrasing(childrenOf(child))) : child;
    const contents = asFlow(children).map(own);
    return [element(name, contents, { open: name === 'details' && open !== undefined })];
  };

const terms: Build = (children) => {
  const entry = (child: RootContent): RootContent =>
    element(isPart(child, 'dt') ? 'dt' : 'dd', asCompactFlow(child.data?.part ? childrenOf(child) : [child]));
  return [element('dl', asFlow(children).map(entry))];
};

/** The empty paragraph parts its words from those beside it, and `asFlow` drops it. */
const box: Build = (children) => [paragraph([]), ...asFlow(children)];

const SMALL: [names: string, build: Build, keeps?: string][] = [
  ['b strong', marked('strong')],
  ['i em', marked('emphasis')],
  ['s del strike', marked('delete')],
  ['sub sup kbd mark cite u ins small q abbr dfn var samp', phrase, 'title'],
  ['code tt', code],
  ['a', link, 'href title name'],
  ['img', (_, { src = '', alt, title }) => [{ type: 'image', url: src.trim(), alt, title }], 'src alt title'],
  ['br', () => [{ type: 'break' }]],
  ['span font big time bdi wbr picture source', (children) => children],
];

const LARGE: typeof SMALL = [
  ['p div center section article aside header footer main nav address colgroup col', box],
  [
    'h1 h2 h3 h4 h5 h6',
    (children, _, name) => [node('heading', asPhrasing(children), { depth: Number(name[1]) })],
  ],
  ['blockquote', (children) => [node('blockquote', asFlow(children))]],
  ['hr', () => [{ type: 'thematicBreak' }]],
  ['pre', sample, 'lang'],
  ['ul ol', list, 'start'],
  ['table', table],
  ['details', holder('summary'), 'open'],
  ['figure', holder('figcaption')],
  ['dl', terms],
  ['li dt dd summary figcaption caption thead tbody tfoot tr', part],
  ['th td', part, 'colspan rowspan'],
];

export const ALLOWED = new Map(
  [...SMALL, ...LARGE].flatMap((row) => {
    const [names, build, keeps = ''] = row;
    const rule: TagRule = { isLarge: LARGE.includes(row), keeps: keeps.split(' '), build };
    return names.split(' ').map((name) => [name, rule] as const);
  }),
);

/** What runs code, styles the page, takes input or loads from elsewhere. */
export const UNSAFE = new Set(
  `script noscript style link meta base title template iframe frame frameset object embed applet portal video audio
  canvas svg math form input button select textarea dialog xmp plaintext noembed noframes`.split(/\s+/),
);
