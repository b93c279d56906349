import type { SiteData } from './data/index.ts';

/** One answerable piece of the site, as plain text with prices and facts filled in. */
export interface Passage {
  /** The page address, with the anchor of the section where it has one. */
  url: string;
  collection: string;
  /** The opening of a page, a section of its body, a question, or an entry of a data file. */
  kind: 'opening' | 'section' | 'question' | 'data';
  title: string;
  heading: string;
  /** Paragraphs, list items and table rows, one to a line. */
  text: string;
  /** For each line of the text, the id of the step that holds it, or nothing. Only where a block shows one step at a time. */
  lineAnchors?: string[];
  keywords: string[];
}

/** What the server needs to know about a build. Written to dist/manifest.json, outside the served folder. */
export interface Manifest {
  /** The SITE_URL of the build, without a final slash. */
  siteUrl: string;
  /** The API_URL of the build; empty when the API shares the site's origin. */
  apiUrl: string;
  /** The inline scripts that the content security policy allows, as `sha256-…`. */
  scriptHashes: string[];
  addresses: string[];
  redirects: Record<string, string>;
  data: SiteData;
  passages: Passage[];
}
