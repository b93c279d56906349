import { z } from 'zod';
import type { FieldsFrom } from '../model/collections/common.ts';
import type { Passage } from '../model/manifest.ts';
import type { Allowed } from '../model/security-headers.ts';
import type { Site } from '../model/site.ts';

/** What a block's own props say. */
export interface OwnWords {
  title?: string;
  label?: string;
  figure?: string;
  /** A run of short names. */
  list?: string[];
  /** Who said it. It is printed, and not searched. */
  by?: string;
  isSample?: boolean;
}

/** One piece of what a block brings to a page from other files. */
export interface Brought
  extends Pick<Passage, 'heading' | 'text'>, Partial<Pick<Passage, 'kind' | 'keywords'>> {
  /** Its own id on the page. */
  anchor?: string;
  only?: 'search' | 'paper';
}

/** How a block reads as plain text, in search and in brochures. */
interface Reading<Props, Data> {
  /** The shape of what it holds. Left out, that follows its title like any text. */
  as?: 'rows' | 'grid' | 'totals' | 'table' | 'quote' | 'nothing';
  /** It shows one of the blocks that it holds at a time, so search links to that one. */
  isStepped?: boolean;
  /** What it holds is a passage of its own, under its title and at the id that `foldAnchor` gives. */
  isFolded?: boolean;
  /** Left out, its text props are the title, the label and the figure, in that order. */
  own?(props: Props): OwnWords;
  /** Left out, it is all the words in its data. */
  brings?(data: Data, site: Site): Brought[];
}

export interface BlockDefinition<Props = Record<string, unknown>, Data = object> {
  description: string;
  /**
   * `band` spans the page and sits at the top level; `block` needs its own lines; `inline` fits in a
   * sentence; `shell` is drawn once by the shell, so it has no component here.
   */
  size: 'band' | 'block' | 'inline' | 'shell';
  /** What goes between its tags: nothing, a few words, any content, or only the blocks listed. */
  holds: 'nothing' | 'words' | 'content' | readonly string[];
  props: z.ZodObject;
  /** MDX to copy. A bare tag needs none, and a block that only lives inside another is shown by its parent's. */
  example?: string;
  /** A `section` has the props title, label, lead and id, and counts as a heading. A `closing` has title and text, and ends the page. */
  role?: 'section' | 'closing';
  /** For a block that is only text, and so has no component. */
  becomes?(props: Props): string;
  /** What it shows from elsewhere, the same on every page. Its component gets these keys beside its props. */
  data?(site: Site, props: Props): Data;
  /** The collection that it lists. A section that holds nothing else is left out while that has no page. */
  lists?(props: Props): string;
  /** The outside hosts that it needs. It must also have `data`. */
  allows?(props: Props): Allowed;
  /** Its data holds `bodyOf` marks, so only a page may use it. */
  showsFragments?: boolean;
  reads?: Reading<Props, Data>;
}

type Usual = 'size' | 'holds';
type Options<Props, Data> = Omit<BlockDefinition<Props, Data>, Usual | 'props'> &
  Partial<Pick<BlockDefinition, Usual>>;

/** Unless it says otherwise, a block needs its own lines, holds nothing and has no props. */
export function defineBlock<Shape extends z.ZodRawShape = Record<never, never>, Data = object>(
  block: Options<FieldsFrom<Shape>, Data> & { props?: Shape },
): BlockDefinition<keyof Shape extends never ? object : FieldsFrom<Shape>, Data> {
  return { size: 'block', holds: 'nothing', ...block, props: z.strictObject(block.props ?? {}) } as never;
}

/** Pages in a list are only printed, because in search each speaks for itself. */
export const listed = (pages: { title: string; description: string }[]): Brought[] =>
  pages.map(({ title, description }) => ({ heading: title, text: description, only: 'paper' }));

/** Rows that are too short to stand alone, as one piece. */
export const together = (rows: string[]): Brought[] =>
  rows.length > 0 ? [{ kind: 'section', heading: '', text: rows.join('\n') }] : [];
