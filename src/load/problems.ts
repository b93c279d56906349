import pc from 'picocolors';

export interface Position {
  line: number;
  column: number;
}

/** Puts `text` in place of everything from `from` up to `to`. */
export interface Edit {
  from: Position;
  to: Position;
  text: string;
  /** A file that the new text refers to, and that the fix writes. */
  saves?: { file: string; base64: string };
}

export interface Wording {
  /** What is wrong, in a writer's words. */
  message: string;
  /** What to do about it. */
  hint: string;
}

export interface Problem extends Position, Wording {
  file: string;
  severity: 'error' | 'warning';
  /** The line that it is on, as typed. */
  source?: string;
  /** Only when there is one sensible correction. */
  fix?: Edit;
  /** The address, or the page's file, that a broken link asks for. */
  sought?: string;
  /** It says that a translation's original has changed. */
  isStale?: boolean;
  /** What has, a line for each text: - before the old words, and + before the new. */
  changes?: string[];
}

export const FILE_START: Position = { line: 1, column: 1 };

export function error(file: string, at: Position, message: string, hint: string, fix?: Edit): Problem {
  return { file, line: at.line, column: at.column, severity: 'error', message, hint, ...(fix && { fix }) };
}

export const warning: typeof error = (...details) => ({ ...error(...details), severity: 'warning' });

export const isError = (problem: Problem): boolean => problem.severity === 'error';

const byPlace = (a: Problem, b: Problem): number =>
  a.file.localeCompare(b.file) || a.line - b.line || a.column - b.column;

/** In reading order, each once, and each with its source line. */
export function arrange(problems: Problem[], texts: ReadonlyMap<string, string>): Problem[] {
  const lines = new Map<string, string[] | undefined>();
  const distinct = new Map<string, Problem>();
  for (const problem of problems) {
    const { file, line, column, message } = problem;
    if (!lines.has(file)) lines.set(file, texts.get(file)?.split('\n'));
    const source = lines.get(file)?.[line - 1];
    distinct.set([file, line, column, message].join(':'), source ? { ...problem, source } : problem);
  }
  return [...distinct.values()].sort(byPlace);
}

/** A writer's text, short enough to quote in a message. */
export function brief(text: string, length = 60): string {
  const oneLine = text.slice(0, length * 4).replace(/\s+/g, ' ');
  return oneLine.length > length ? `${oneLine.slice(0, length - 1)}…` : oneLine;
}

/** A terminal obeys control characters, so none may reach it from a file. */
export const printable = (text: string): string => text.replace(/\t/g, '→').replace(/\p{Cc}/gu, '�');

function widthOf(text: string): number {
  const wide = text.match(/\p{Emoji_Presentation}|\p{Script=Han}/gu) ?? [];
  return [...text.replace(/\p{Mn}|\p{Cf}/gu, '')].length + wide.length;
}

/** The source line over a caret. A paragraph is one long line, so only the part near the caret shows. */
function excerptOf({ line, column, source }: Problem): string[] {
  if (source === undefined) return [];
  const start = column > 70 ? column - 40 : 0;
  const before = printable((start > 0 ? '…' : '') + source.slice(start, column - 1));
  const after = printable(source.slice(column - 1, start + 100) + (source.length > start + 100 ? '…' : ''));
  const gutter = ' '.repeat(String(line).length);
  return [`${line} | ${before}${after}`, `${gutter} | ${' '.repeat(widthOf(before))}^`];
}

export function formatProblems(problems: Problem[], { colour = false }: { colour?: boolean } = {}): string {
  const { bold, cyan, dim, green, red, yellow } = pc.createColors(colour);
  const format = (problem: Problem): string => {
    const { file, line, column, severity, message, hint, changes = [] } = problem;
    const label = (isError(problem) ? red : yellow)(`${severity}:`);
    return [
      `${cyan(`${printable(file)}:${line}:${column}`)} ${label} ${bold(printable(message))}`,
      ...excerptOf(problem).map(dim),
      ...changes.map((change) => (change.startsWith('-') ? red : green)(printable(change))),
      printable(hint),
    ].join('\n  ');
  };
  return problems.map(format).join('\n\n');
}
