import { fill } from '../../../common/fill.ts';
import type { Answer } from '../../../model/answers.ts';
import type { SiteData } from '../../../model/data/index.ts';
import type { SiteAnswer } from '../answer.ts';

/** Puts a model's words where the quotation stood. The advisor's own lines, such as that it knows no price, stay. */
export function inPlaceOfQuotation(
  worded: string,
  { answer, evidence }: SiteAnswer,
  { from, byModel }: Pick<SiteData['advisor']['replies'], 'from' | 'byModel'>,
): Answer {
  const isQuoted = (line: string): boolean =>
    evidence.some(({ title, text }) => text.includes(line) || line === fill(from, { source: title }));
  const lines = answer.reply.split('\n').filter(Boolean);
  const own = lines.filter((line) => !isQuoted(line));
  const sources = evidence
    .filter(({ url }, at) => evidence.findIndex((other) => other.url === url) === at)
    .map(({ title, url }) => ({ title, url }));
  const reply = own.toSpliced(lines.findIndex(isQuoted), 0, worded).join('\n');
  return { ...answer, reply, sources, byModel: true, label: byModel };
}
