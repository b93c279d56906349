// What the build hands to the renderer, and what it gets back. All of it is plain JSON.
import type { PageHead } from './views/head.ts';
import type { AnnouncementData, BrandData, ContactBarData, FooterData } from './views/frame.ts';
import type { LanguageMenuData } from './views/language-menu.ts';
import type { ShellData } from './views/shell.ts';
import type { SiteHeadPart } from './views/site-head.ts';

export interface CompiledBody {
  /** The body of a function that gives the MDX component. */
  mdx: string;
  /** What its blocks show from elsewhere, by their place in the file. */
  data: Record<string, unknown>;
}

export interface PageData {
  address: string;
  head: PageHead;
  /** Only on a draft or future article, in the preview. */
  banner?: string;
  /** It has a frame with no menus. */
  isMinimal?: boolean;
  languageMenu?: LanguageMenuData;
  layout: string;
  view: unknown;
  body?: CompiledBody;
}

/** What all pages with menus share, or all without. A link from one kind to the other is a full load. */
export interface Frame {
  /** Changes with the code and with the rest of the frame. */
  version: string;
  head: SiteHeadPart[];
  sheets: string[];
  shell: ShellData;
  brand: BrandData;
  announcement?: AnnouncementData;
  footer: FooterData;
  contactBar: ContactBarData;
}

export type Styles = { css: string } | { href: string };

/** The files of the code bundle that pages refer to. */
export interface ClientAssets {
  styles: Styles;
  /** The sheets of styles/optional, by name, each with the fonts that its pages preload. */
  optional: Record<string, { styles: Styles; fonts: string[] }>;
  /** The cuts that scripts/fonts.ts makes. */
  fonts: { common: string[]; rupee: string[] };
  /** The entry script first, then what it imports. */
  scripts: string[];
  /** By island, its scripts. */
  islands: Record<string, string[]>;
}

export interface RenderInput {
  page: PageData;
  frame: Frame;
  assets: ClientAssets;
}

/** A page without its frame, which the browser fetches to follow a link. */
export interface PageFile {
  frameVersion: string;
  title: string;
  head: string;
  main: string;
}
