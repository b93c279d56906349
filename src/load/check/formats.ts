import { formatProblems, isError, printable, type Problem } from '../problems.ts';
import { pick } from '../../common/values.ts';
import { gapsAsText } from '../translations/report.ts';
import type { CheckReport } from './run.ts';

/** GitHub refuses a summary above 1 MB, and nobody reads that far. */
const SUMMARY_ROWS = 300;

const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? '' : 's'}`;

function verdict({ problems, fileCount }: CheckReport): string {
  const errors = problems.filter(isError).length;
  const fixable = problems.filter(({ fix }) => fix).length;
  const found =
    problems.length > 0
      ? `${count(errors, 'error')} and ${count(problems.length - errors, 'warning')}`
      : 'no problems';
  return `Checked ${count(fileCount, 'file')}: ${found}.${fixable > 0 ? ` "npm run check -- --fix" mends ${fixable} of them.` : ''}`;
}

export const remarksOf = ({ fixed, notes }: CheckReport): string[] => [
  ...fixed.map(({ file, line, message }) => printable(`Fixed ${file}:${line}: ${message}`)),
  ...notes,
];

const translationsOf = ({ translations }: CheckReport): string =>
  translations ? gapsAsText(translations.gaps, translations.languages) : '';

const adviceOf = ({ changes = [], hint }: Problem): string => [...changes, hint].join('\n');

export function asText(report: CheckReport, colour: boolean): string {
  const parts = [
    formatProblems(report.problems, { colour }),
    translationsOf(report),
    [...remarksOf(report), verdict(report)].join('\n'),
  ];
  return parts.filter(Boolean).join('\n\n');
}

export function asJson({ problems, translations }: CheckReport): string {
  const fields = ['file', 'line', 'column', 'severity', 'message', 'hint', 'changes'] as const;
  return JSON.stringify(
    { problems: problems.map((problem) => pick(problem, ...fields)), translations: translations?.gaps },
    null,
    2,
  );
}

function annotation(problem: Problem): string {
  const { file, line, column, severity, message } = problem;
  const data = (text: string): string => text.replace(/[%\r\n]/g, encodeURIComponent);
  const property = (text: string): string => data(text).replace(/[:,]/g, encodeURIComponent);
  return `::${severity} file=${property(file)},line=${line},col=${column}::${data(`${message}\n${adviceOf(problem)}`)}`;
}

/** Workflow commands, which GitHub shows beside the lines of a pull request. */
export function asAnnotations(report: CheckReport): string {
  const remarks = remarksOf(report).map((remark) => `::notice::${remark.replaceAll('%', '%25')}`);
  return [...report.problems.map(annotation), ...remarks, translationsOf(report), verdict(report)]
    .filter(Boolean)
    .join('\n');
}

export const asMarkdown = (words: string): string => printable(words).replace(/[\\`*_[\]<>|~&$]/g, '\\$&');

export const asTable = (headings: string[], rows: string[][]): string =>
  [headings, headings.map(() => '---'), ...rows]
    .map((row) => `| ${row.map(asMarkdown).join(' | ')} |`)
    .join('\n');

/** Markdown for the summary of a job. It lists every problem, where GitHub annotates only the first ten. */
export function asSummary(report: CheckReport): string {
  const rows = report.problems
    .slice(0, SUMMARY_ROWS)
    .map((one) => [
      one.severity,
      `${one.file}, line ${one.line}`,
      one.message,
      adviceOf(one).replaceAll('\n', ' '),
    ]);
  const leftOut = report.problems.length - rows.length;
  const parts = [
    '## Content check',
    asMarkdown(verdict(report)),
    rows.length > 0 ? asTable(['', 'Where', 'Problem', 'What to do'], rows) : '',
    leftOut > 0 ? `And ${leftOut} more, in the log.` : '',
    ...remarksOf(report).map(asMarkdown),
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}
