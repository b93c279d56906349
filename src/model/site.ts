import type { CollectionName, FieldsOf, PageCollection } from './collections/index.ts';
import type { SiteData } from './data/index.ts';

export interface Heading {
  depth: number;
  id: string;
  text: string;
  line: number;
  column: number;
}

/** The plain text under one heading, for search. */
export interface TextSection {
  /** The nearest id that a link can jump to; empty for the top of the page. */
  anchor: string;
  heading: string;
  /** Paragraphs, list items and table rows, one to a line. */
  text: string;
  /** For each step of a <Process>, its first line and the line after its last. */
  steps?: [number, number][];
}

export interface Entry<Name extends CollectionName> {
  collection: Name;
  /** From the project root, such as content/pages/about.mdx. */
  file: string;
  fields: FieldsOf<Name>;
  /** The Markdown or MDX, with blank lines in place of the frontmatter so that line numbers stay true. */
  body: string;
  headings: Heading[];
  sections: TextSection[];
  words: number;
  /** The names of the blocks that it uses. */
  blocks: string[];
  /** By block name, the id of the section in which it first appears. */
  blockAnchors: Record<string, string>;
  /** Each link in the body, as typed, with the address that it stands for. Empty when it shows as plain text. */
  links: Record<string, string>;
  /** Each image in the body, as typed, with its file from the project root. */
  images: Record<string, string>;
  /** Only the facts that its body uses. */
  facts: Record<string, string>;
  /** Only a preview holds anything but published entries. */
  status: 'published' | 'draft' | 'scheduled';
}

export type PageOf<Name extends PageCollection> = Entry<Name> & { address: string };
export type Page = { [Name in PageCollection]: PageOf<Name> }[PageCollection];
export type Question = Entry<'faq'>;

/** All validated content, with every [[fact]] filled in. Lists are in listing order. */
export interface Site {
  pages: Page[];
  questions: Question[];
  data: SiteData;
  /** What each [[id]] stands for. */
  facts: Record<string, string>;
  /** Old address to current address. */
  redirects: Record<string, string>;
}
