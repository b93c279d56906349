import { createContext, use, type ComponentType, type ReactNode } from 'react';
import type { JsonSchema } from '../../model/fields.ts';
import { isWithin, type Path, type ValueEdit } from '../../patch/patch.ts';
import type { Mark } from '../session.ts';

export interface PlacedMark extends Mark {
  path: Path;
}

/** Asks for the folds down to a field to open, and for it to take the focus. Each request is a new object. */
export interface Target {
  path: Path;
  /** A selector for what to focus there, if not the first control. */
  part?: string;
}

export interface Form {
  marks: PlacedMark[];
  target?: Target;
  /** In a translation: the original's words, at the same paths as the form's values. */
  original?: unknown;
  /** Several edits make one step of undo. False when the file's text refused them, which the writer is told. */
  change(edits: ValueEdit[], how?: { isTyping?: boolean; focus?: Target }): boolean;
}

export const FormContext = createContext<Form | undefined>(undefined);

export const useForm = (): Form => use(FormContext) as Form;

/** One value, and all that is needed to draw and edit it. */
export interface Slot {
  schema: JsonSchema;
  path: Path;
  value: unknown;
  label: string;
  /** What to remove once it is emptied: itself, or the optional group that holds nothing else. */
  removal?: Path;
  isRequired?: boolean;
  /** For a plain item of a list, which shows these in place of its label. */
  row?: { tools: ReactNode; onEnter(): void };
}

/** How a group or a list draws what it holds. Given as a prop, since importing it would make a cycle. */
export interface Nested {
  Field: ComponentType<Slot>;
  Contents: ComponentType<Slot>;
}

export type HolderProps = Slot & { nested: Nested };

export const marksWithin = (marks: PlacedMark[], path: Path): PlacedMark[] =>
  marks.filter((mark) => isWithin(mark.path, path));

export const marksAt = (marks: PlacedMark[], path: Path): PlacedMark[] =>
  marksWithin(marks, path).filter((mark) => mark.path.length === path.length);

/** The value of a field's data-path, by which it is found. */
export const nameOf = (path: Path): string => JSON.stringify(path);
