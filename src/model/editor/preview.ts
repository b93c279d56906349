// What the editor's server says of a text that is being typed.

interface Position {
  line: number;
  column: number;
}

export interface Fix {
  from: Position;
  to: Position;
  text: string;
  /** A picture that the new text names. */
  saves?: { file: string; base64: string };
}

export interface ShownProblem extends Position {
  file: string;
  severity: 'error' | 'warning';
  message: string;
  hint: string;
  fix?: Fix;
}

/** How a translation stands with its original. */
export interface Standing<Edit = Fix> {
  /** That of the original as it is now. */
  version: string;
  /** The version that it says it translates. */
  follows?: string;
  isCards: boolean;
  /** None unless it is stale. */
  markingCurrent?: Edit;
  /** Deletes the line that says that a model translated it. */
  markingRead?: Edit;
}

export interface Checked {
  /** Those of the file, and the errors of all others. */
  problems: ShownProblem[];
  /** None while there is an error. */
  page?: { address: string; html: string };
  standing?: Standing;
}

/** Words that were pressed in a preview. */
export interface Pressed {
  words: string;
  /** How far into them. */
  offset: number;
  /** The page's words on either side. */
  before: string;
  after: string;
  /** The ids of the elements round them, the innermost first. */
  ids: string[];
}

export interface Place {
  file: string;
  offset: number;
  /** A field that a translation does not give yet, by its path in the original. */
  path?: (string | number)[];
}
