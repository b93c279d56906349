// What the editor's server tells its pages about the content.
import type { Wording } from '../../common/wording.ts';
import type { JsonSchema } from '../fields.ts';

export interface BlockDescription {
  name: string;
  description: string;
  size: 'band' | 'block' | 'inline' | 'shell';
  holds: 'nothing' | 'words' | 'content' | readonly string[];
  props: JsonSchema;
  /** None for a block that lives only inside another, whose example shows it. */
  example?: string;
}

/** All that depends on the code alone. */
export interface Definitions {
  blocks: BlockDescription[];
  /** What a writer can start. */
  kinds: { kind: string; noun: string }[];
}

export interface Option {
  value: string;
  label: string;
}

export interface ListedFile {
  file: string;
  title: string;
  /** The heading that it is listed under. */
  group: string;
  address?: string;
  status?: 'draft' | 'scheduled';
  translations?: ListedTranslation[];
}

export interface ListedTranslation extends ListedFile {
  language: string;
  /** Its original has changed since it was translated. */
  isStale: boolean;
  /** It translates a page's fields, and not its text. */
  isCards: boolean;
}

/** What a translator needs of the file that is being translated. */
export interface Original {
  file: string;
  text: string;
  /** None while its fields have an error. */
  wording?: Wording;
  /** As they read in the translation's language. */
  facts: Option[];
}

/** What the content offers to choose from. */
export interface Catalog {
  /** The originals. */
  files: ListedFile[];
  /** The code of the originals' language. */
  language: string;
  /** The codes of the further languages. */
  languages: string[];
  /** Pages, and the sections of those that are not prose. */
  links: Option[];
  /** Each id, with what it stands for. */
  facts: Option[];
  authors: Option[];
  forms: Option[];
  /** From the project root. */
  pictures: string[];
  downloads: string[];
}

export interface OpenedFile extends ListedFile {
  /** With plain line feeds and no byte-order mark. Null when there is no such file. */
  text: string | null;
  /** Of a page's fields, or of the whole of a YAML file. */
  schema: JsonSchema;
  categories: Option[];
  /** False for the home page and the data files. */
  isRemovable: boolean;
  /** Whether it, or its original, has words to put into a further language of the site. */
  isTranslatable: boolean;
  /** For a translation. */
  original?: Original;
}

/** A document from another tool, as it reads here. */
export interface Imported {
  /** The document's own title, which is then not in the Markdown. */
  title?: string;
  markdown: string;
  /** The pictures that were saved for it, as the Markdown names them. */
  pictures: { path: string; alt: string }[];
  /** A sentence for each thing that was not kept. */
  lost: string[];
}
