import type { EditorView } from '@codemirror/view';
import { createContext, use } from 'react';
import type { IconShape } from '../model/assets.ts';
import type { Catalog, Definitions, Imported, Option, Original } from '../model/editor/files.ts';
import type { Path } from '../patch/patch.ts';

/** A problem of the open file, kept at its place while the text changes. */
export interface Mark {
  offset: number;
  severity: 'error' | 'warning';
  message: string;
  hint: string;
  /** Only when there is one sensible correction. */
  fix?: () => void;
}

/** Asks whatever edits this offset to show itself and take the focus. Each request is a new object. */
export interface Reveal {
  offset: number;
  /** A field that is not in the text yet. */
  path?: Path;
}

/** The open file, and all that its forms and its prose may ask of the server. A failure throws, in a writer's words. */
export interface Session {
  file: string;
  /** Holds the whole text of the file, and its one history. Every edit is dispatched here. */
  view: EditorView;
  definitions: Definitions;
  catalog: Catalog;
  categories: Option[];
  /** For a translation. */
  original?: Original;
  findIcons(words: string): Promise<{ name: string; shape: IconShape }[]>;
  /** Where the browser can see a file of the content, given from the project root. */
  pictureUrl(file: string): string;
  /** Saves it beside the open file, and gives its path from there, such as ./photo.jpg. */
  uploadPicture(picture: File): Promise<string>;
  /** The same for the file that a form gives. */
  uploadDownload(download: File): Promise<string>;
  /** Takes a .docx, or pasted HTML, and saves its pictures beside the open file. */
  importDocument(document: File | string): Promise<Imported>;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export const useSession = (): Session => use(SessionContext) as Session;
