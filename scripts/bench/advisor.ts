import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { passagesOf } from '../../src/build/output/passages.ts';
import { LONGEST_QUESTION, type Answer } from '../../src/model/answers.ts';
import type { Passage } from '../../src/model/manifest.ts';
import { answerFromSite } from '../../src/server/advisor/answer.ts';
import { addressOf, indexSite } from '../../src/server/search/site-index.ts';
import { siteIn } from '../harness.ts';
import { millisecondsOf, percentile, type Figure } from './figure.ts';

/** Each question, with the pages that answer it. */
type Labels = Record<string, string[]>;
type Ask = (question: string) => Answer;

const isRight = (pages: string[], { sources }: Answer): boolean =>
  pages.length === 0 ? sources.length === 0 : sources.some((source) => pages.includes(addressOf(source)));

const missesIn = (labels: Labels, ask: Ask): string[] =>
  Object.entries(labels).flatMap(([question, pages]) => (isRight(pages, ask(question)) ? [] : [question]));

function scoreOf(name: string, labels: Labels, ask: Ask): Figure {
  const total = Object.keys(labels).length;
  const right = total - missesIn(labels, ask).length;
  return { name: `${name}, ${right} of ${total} right`, value: (100 * right) / total, unit: '%' };
}

/** The costliest kind of message: as long as allowed, in the site's own words, with a typo in most long ones. */
function longestMessages(passages: Passage[]): string[] {
  const mistyped = passages.map(({ text }) => text.replace(/(\w{4})\w(\w{3})/g, '$1qz$2')).join(' ');
  return mistyped.match(new RegExp(`.{${LONGEST_QUESTION}}`, 'gs')) ?? [];
}

export async function measure(): Promise<Figure[]> {
  const site = await siteIn();
  const file = new URL('advisor-questions.yaml', import.meta.url);
  const { tuning, setAside } = parse(readFileSync(file, 'utf8')) as Record<'tuning' | 'setAside', Labels>;

  const passages = passagesOf(site);
  const start = performance.now();
  const index = indexSite({ passages, data: site.data });
  const indexing = performance.now() - start;
  const ask: Ask = (message) => answerFromSite({ message }, index, site.data).answer;
  const timeToAnswer = (question: string): number => millisecondsOf(() => ask(question));
  const p95 = (questions: string[]): number => percentile(questions.map(timeToAnswer), 95);

  const speed = [
    { name: `Indexing ${passages.length} passages`, value: indexing, unit: 'ms' },
    { name: 'Answer p95', value: p95(Object.keys(tuning)), unit: 'ms', under: 50 },
    { name: 'Answer p95, longest message', value: p95(longestMessages(passages)), unit: 'ms', under: 50 },
  ];
  // Misses among the questions set aside are never shown, so that nobody tunes to them.
  for (const question of missesIn(tuning, ask)) console.log(`  Missed: ${question}`);
  return [
    scoreOf('Tuning questions', tuning, ask),
    { ...scoreOf('Questions set aside', setAside, ask), atLeast: 90 },
    ...speed,
  ];
}
