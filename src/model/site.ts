import type { PageFields } from './collections/common.ts';
import type { SiteData } from './data/index.ts';
import type { Form } from './forms/form.ts';

interface Heading {
  depth: number;
  id: string;
  text: string;
  line: number;
  column: number;
}

/** The plain text under one heading, for search. */
interface TextSection {
  /** The nearest id that a link can jump to; empty for the top of the page. */
  anchor: string;
  heading: string;
  label?: string;
  /** Paragraphs, list items and table rows, one to a line. */
  text: string;
  /** For each step of a block that shows one at a time, its first line and the line after its last. */
  steps?: [number, number][];
  /** The same for each fold. Its first line is its title. */
  folds?: [number, number][];
}

/** One place where a body has a block that shows data from elsewhere. */
export interface BlockUse {
  name: string;
  props: Record<string, unknown>;
  line: number;
  column: number;
  /** The id of the section that holds it; empty for the top of the page. */
  anchor: string;
}

/** One file of a collection. `pagesOf` gives those of one collection, with the type of its fields. */
export interface Entry<Fields = object> {
  collection: string;
  /** From the project root, such as content/pages/about.mdx. */
  file: string;
  fields: Fields;
  /** The Markdown or MDX, with blank lines in place of the frontmatter so that line numbers stay true. */
  body: string;
  headings: Heading[];
  sections: TextSection[];
  words: number;
  /** The names of the blocks that it uses. */
  blocks: string[];
  uses: BlockUse[];
  /** True when one of its blocks takes the place of the usual call to action. */
  hasClosing: boolean;
  /** Each link in the body, as typed, with the address that it stands for. Empty when it shows as plain text. */
  links: Record<string, string>;
  /** Each image in the body, as typed, with its file from the project root. */
  images: Record<string, string>;
  /** The links, as typed, to samples that have been deleted. They are left out. */
  gone: string[];
  /** The lines of the sections that would hold only an empty list. */
  leftOut: number[];
  /** Only the facts that its body uses. */
  facts: Record<string, string>;
  /** Those of them that are prices, in the second currency. */
  secondFacts: Record<string, string>;
  /** Only a preview holds anything but published entries. */
  status: 'published' | 'draft' | 'scheduled';
}

export type Page<Fields = PageFields> = Entry<Fields> & {
  address: string;
  /** The address whose social card it shows, if not its own. */
  card?: string;
};

export interface Language {
  /** Such as en or mr. With its region, it is `language` in that Site's company. */
  code: string;
  /** As its own readers write it. */
  name: string;
  /** The start of its addresses, such as /mr. Empty for the site's own language. */
  prefix: string;
  /** Its home page, or the original while that is not translated. */
  home: string;
  /** The addresses of the originals that are translated into it. */
  translated: string[];
  words: SiteData['texts']['languages'];
}

/** All validated content, with every [[fact]] filled in. Lists are in listing order. */
export interface Site {
  language: Language;
  /** All of them, the site's own first. */
  languages: Language[];
  /** The same site in each further language. A page that is not translated is there too, at its own address. */
  translations: Site[];
  pages: Page[];
  /** The pages that lists, feeds, search and search engines may know of. */
  listed: Page[];
  /** The entries that have no address, which a block shows on some page. */
  fragments: Entry[];
  data: SiteData;
  /** By id. The contact form is always among them. */
  forms: Record<string, Form>;
  /** What each [[id]] stands for. */
  facts: Record<string, string>;
  /** Old address to current address. */
  redirects: Record<string, string>;
}
