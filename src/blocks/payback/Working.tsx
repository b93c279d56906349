import type { ReactNode } from 'react';
import type { Setup } from './entries.ts';
import { NO_FIGURE, type Result } from './result.ts';

const MILESTONES = [1, 2, 6, 12, 24, 36];

/** The figures behind the verdict, and the curve as a table. */
export function Working({ result, words }: { result: Result; words: Setup['words']['result'] }): ReactNode {
  const { rows, sum, month, formats } = result;
  const months = [...new Set([...MILESTONES, month || 1])].sort((a, b) => a - b);
  return (
    <div className="text-small tabular-nums">
      <dl className="border-t border-rule">
        {rows.map(([label, figure]) => (
          <div key={label} className="flex flex-wrap gap-x-4 border-b border-rule pt-2 pb-1.5">
            <dt className="text-muted">{label}</dt>
            <dd className="ml-auto min-w-0 font-medium text-pen">{figure}</dd>
          </div>
        ))}
      </dl>
      <details className="border-b border-rule">
        <summary className="py-3 font-medium marker:text-brand">{words.table}</summary>
        <table className="w-full text-right">
          <thead className="label text-muted">
            <tr>
              <th className="text-left font-medium">{words.month}</th>
              <th className="font-medium">{words.position}</th>
            </tr>
          </thead>
          <tbody>
            {months.map((at) => (
              <tr key={at} className="border-t border-rule">
                <th scope="row" className="py-1.5 text-left font-normal">
                  {formats.number(at)}
                </th>
                <td className="text-pen">{sum ? formats.money(sum.position(at)) : NO_FIGURE}</td>
              </tr>
            ))}
          </tbody>
        </table>
        <p className="py-3 text-muted">{words.method}</p>
      </details>
    </div>
  );
}
