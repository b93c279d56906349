import type { SiteData } from './data/index.ts';
import type { Form } from './forms/form.ts';
import type { Policy } from './security-headers.ts';
import type { Language } from './site.ts';

/** One answerable piece of the site, as plain text with prices and facts filled in. */
export interface Passage {
  /** The page address, with the anchor of the section where it has one. */
  url: string;
  collection: string;
  /** The opening of a page, a section of its body, a question, or an entry of a data file. */
  kind: 'opening' | 'section' | 'question' | 'data';
  title: string;
  heading: string;
  /** The small words over a section's heading, such as "The challenges". */
  label?: string;
  /** Paragraphs, list items and table rows, one to a line. */
  text: string;
  /** For each line of the text, the id of the step that holds it, or nothing. Only where a block shows one step at a time. */
  lineAnchors?: string[];
  keywords: string[];
  /** For a translation, the place of its original among the manifest's passages. */
  original?: number;
}

/** What differs between languages. */
export interface Edition {
  language: Language;
  data: SiteData;
  forms: Form[];
  /** Of the pages that are written in this language. */
  passages: Passage[];
  /** The openings of the pages of which only the cards are translated. */
  cards?: Passage[];
}

/** What the server needs to know about a build. Written to dist/manifest.json, outside the served folder. */
export interface Manifest extends Policy, Edition {
  /** The SITE_URL of the build, without a final slash. */
  siteUrl: string;
  /** In every language. */
  addresses: string[];
  redirects: Record<string, string>;
  translations: Edition[];
  /** For the server's own pages, which may be on another origin: as data: addresses, for each theme. */
  logo?: { light: string; dark: string; isWordmark: boolean };
}
