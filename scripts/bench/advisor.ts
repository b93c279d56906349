import { existsSync } from 'node:fs';
import { passagesOf } from '../../src/build/output/passages.ts';
import { OperatorError } from '../../src/common/operator-error.ts';
import {
  LONGEST_HISTORY,
  LONGEST_QUESTION,
  type AdvisorRequest,
  type Answer,
} from '../../src/model/answers.ts';
import type { SiteData } from '../../src/model/data/index.ts';
import type { Passage } from '../../src/model/manifest.ts';
import { answerFromSite } from '../../src/server/advisor/answer.ts';
import { knowledgeOf } from '../../src/server/advisor/knowledge/knowledge.ts';
import { quoteMeantBy } from '../../src/server/advisor/knowledge/phrasings.ts';
import { indexSite, type SiteIndex } from '../../src/server/search/site-index.ts';
import { siteIn } from '../harness.ts';
import { casesIn, holds, markOf, type Case, type Mark } from './advisor-labels.ts';
import { millisecondsOf, percentile, type Figure } from './figure.ts';

const TUNING = 'advisor-questions.yaml';
const SET_ASIDE = 'advisor-set-aside.yaml';

/** A label whose words have left the site would count a good reply as a miss. */
function checkLabels(file: string, cases: Case[], passages: Passage[], { advisor }: SiteData): void {
  const site = [
    ...passages.map(({ heading, text }) => `${heading}\n${text}`),
    JSON.stringify(advisor.replies),
  ];
  const phrases = new Set(cases.flatMap(({ says }) => says.flat()));
  const gone = [...phrases].filter((phrase) => !site.some((text) => holds(text, phrase)));
  if (gone.length > 0)
    throw new OperatorError(
      `${file} has phrases that are not on the site. Relabel them:\n  ${gone.join('\n  ')}`,
    );
}

/** Such a line does nothing, and nothing else would say so. */
function checkPhrasings(index: SiteIndex, data: SiteData): void {
  const { quotes } = knowledgeOf(index, data);
  const gone = Object.keys(data.synonyms.asked).filter((words) => !quoteMeantBy(words, quotes));
  if (gone.length > 0)
    throw new OperatorError(
      `In synonyms.yaml, these lines of "asked" start with words that are not on the site:\n  ${gone.join('\n  ')}`,
    );
}

function scoresOf(name: string, marks: Mark[], atLeast?: number): Figure[] {
  const count = (mark: Mark): number => marks.filter((other) => other === mark).length;
  const right = count('right');
  return [
    {
      name: `${name}, ${right} of ${marks.length} right`,
      value: (100 * right) / marks.length,
      unit: '%',
      atLeast,
    },
    { name: `${name}, wrong prices`, value: count('wrong price'), unit: '', under: 1 },
  ];
}

/** The costliest requests: as long as allowed, in the site's own words, with a typo in most long ones. */
function longestRequests(passages: Passage[]): AdvisorRequest[] {
  const mistyped = passages.map(({ text }) => text.replace(/(\w{4})\w(\w{3})/g, '$1qz$2')).join(' ');
  const messages = mistyped.match(new RegExp(`.{${LONGEST_QUESTION}}`, 'gs')) ?? [];
  // The advisor reads again as many short questions as it can, which costs more than one long one.
  const history = messages.slice(-LONGEST_HISTORY).map((message) => message.slice(0, 60));
  return messages
    .flatMap((message) => [message, message.slice(0, 100)])
    .map((message) => ({ message, history }));
}

export async function measure(): Promise<Figure[]> {
  const site = await siteIn();
  const passages = passagesOf(site);
  const tuning = casesIn(TUNING);
  const setAside = existsSync(new URL(SET_ASIDE, import.meta.url)) ? casesIn(SET_ASIDE) : [];
  checkLabels(TUNING, tuning, passages, site.data);
  checkLabels(SET_ASIDE, setAside, passages, site.data);

  const start = performance.now();
  const index = indexSite({ passages, data: site.data });
  knowledgeOf(index, site.data);
  const indexing = performance.now() - start;
  checkPhrasings(index, site.data);
  const ask = (request: AdvisorRequest): Answer => answerFromSite(request, index, site.data).answer;
  const mark = (labelled: Case): Mark => markOf(labelled, ask(labelled), site.data.advisor.replies);
  const timeToAnswer = (request: AdvisorRequest): number => millisecondsOf(() => ask(request));
  const p95 = (requests: AdvisorRequest[]): number => percentile(requests.map(timeToAnswer), 95);

  const speed = [
    { name: `Indexing ${passages.length} passages`, value: indexing, unit: 'ms' },
    { name: 'Answer p95', value: p95(tuning), unit: 'ms', under: 50 },
    { name: 'Answer p95, longest request', value: p95(longestRequests(passages)), unit: 'ms', under: 50 },
  ];
  // Misses among the questions set aside are never shown, so that nobody tunes to them.
  for (const missed of tuning.filter((labelled) => mark(labelled) !== 'right'))
    console.log(`  Missed: ${missed.asked}\n    ${ask(missed).reply.replaceAll('\n', ' ')}`);
  return [
    ...scoresOf('Tuning questions', tuning.map(mark)),
    ...scoresOf('Questions set aside', setAside.map(mark), 85),
    ...speed,
  ];
}
