import { asMarkdown, asTable } from '../../load/check/formats.ts';
import type { ChangedPage } from './changed-pages.ts';

/** The list for a pull request's job summary, in Markdown. */
export function asSummary(pages: ChangedPage[], removed: string[], notes: string[]): string {
  const rows = pages.map(({ title, address, status, reason }) => [
    title.replace(/\s+/g, ' '),
    address,
    status,
    reason,
  ]);
  const parts = [
    '## Changed pages',
    pages.length > 0 ? asTable(['Page', 'Address', 'State', 'Change'], rows) : 'No page has changed.',
    ...removed.map((file) => `Removed: ${asMarkdown(file)}`),
    ...notes.map(asMarkdown),
  ];
  return `${parts.join('\n\n')}\n`;
}
