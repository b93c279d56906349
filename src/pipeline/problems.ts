export interface Position {
  line: number;
  column: number;
}

export interface Problem extends Position {
  file: string;
  severity: 'error' | 'warning';
  message: string;
  hint: string;
}

export const FILE_START: Position = { line: 1, column: 1 };

export function error(file: string, at: Position, message: string, hint: string): Problem {
  return { file, line: at.line, column: at.column, severity: 'error', message, hint };
}

export const isError = (problem: Problem): boolean => problem.severity === 'error';

export const byPlace = (a: Problem, b: Problem): number =>
  a.file.localeCompare(b.file) || a.line - b.line || a.column - b.column;

export function formatProblems(problems: Problem[]): string {
  return problems
    .map(
      ({ file, line, column, severity, message, hint }) =>
        `${file}:${line}:${column} ${severity}: ${message}\n  ${hint}`,
    )
    .join('\n\n');
}
