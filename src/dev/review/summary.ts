import type { ChangedPage } from './changed-pages.ts';

const plain = (text: string): string => text.replace(/\s+/g, ' ').replace(/[\\|*<>[\]`_~$&]/g, '\\$&');

/** The list for a pull request's job summary, in Markdown. */
export function asSummary(pages: ChangedPage[], removed: string[], notes: string[]): string {
  const rows = pages.map(
    ({ title, address, status, reason }) => `| ${[title, address, status, reason].map(plain).join(' | ')} |`,
  );
  const table = ['| Page | Address | State | Change |', '| --- | --- | --- | --- |', ...rows].join('\n');
  const parts = [
    '## Changed pages',
    pages.length > 0 ? table : 'No page has changed.',
    ...removed.map((file) => `Removed: ${plain(file)}`),
    ...notes.map(plain),
  ];
  return `${parts.join('\n\n')}\n`;
}
