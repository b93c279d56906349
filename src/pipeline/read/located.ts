import type { FieldKind } from '../../schema/fields.ts';
import type { Position, Problem } from '../problems.ts';

/** A value from YAML or from a block's props, with its place. Scalars stay text until a schema says otherwise. */
export type Located = { at: Position } & (
  | { kind: 'empty' }
  | { kind: 'text'; text: string }
  | { kind: 'list'; items: Located[] }
  | { kind: 'map'; entries: LocatedEntry[] }
);

export interface LocatedEntry {
  key: string;
  at: Position;
  value: Located;
}

export type ValuePath = (string | number)[];

/** Something that a file mentions and that only the whole site can confirm. */
export interface Reference {
  kind: Exclude<FieldKind, 'day'>;
  value: string;
  at: Position;
  /** Where it sits in the fields; none when it is in the body. */
  path?: ValuePath;
}

/** What reading one file collects besides its value. */
export interface Findings {
  file: string;
  problems: Problem[];
  references: Reference[];
}
