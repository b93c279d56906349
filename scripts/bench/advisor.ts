import { existsSync } from 'node:fs';
import { manifestOf } from '../../src/build/output/manifest.ts';
import { languageName } from '../../src/common/languages.ts';
import { OperatorError } from '../../src/common/operator-error.ts';
import {
  LONGEST_HISTORY,
  LONGEST_QUESTION,
  type AdvisorRequest,
  type Answer,
} from '../../src/model/answers.ts';
import type { SiteData } from '../../src/model/data/index.ts';
import type { Edition, Manifest, Passage } from '../../src/model/manifest.ts';
import { answerFromSite } from '../../src/server/advisor/answer.ts';
import { knowledgeOf } from '../../src/server/advisor/knowledge/knowledge.ts';
import { quoteMeantBy } from '../../src/server/advisor/knowledge/phrasings.ts';
import { answerTranslated } from '../../src/server/advisor/translated/answer.ts';
import { languageOf } from '../../src/server/advisor/translated/language-of.ts';
import { indexOf, type SiteIndex } from '../../src/server/search/site-index.ts';
import { ownPagesOf } from '../../src/server/search/translated/own-pages.ts';
import { translationsOf } from '../../src/server/search/translated/translation.ts';
import { siteIn } from '../harness.ts';
import { casesIn, holds, markOf, type Case, type Mark } from './advisor-labels.ts';
import { millisecondsOf, percentile, type Figure } from './figure.ts';

/** The files of a further language have its code, as in advisor-questions.mr.yaml. */
const TUNING = 'advisor-questions';
const SET_ASIDE = 'advisor-set-aside';
const TARGET = { own: 85, translated: 80 };

type Ask = (request: AdvisorRequest) => Answer;

/** A label whose words have left the site would count a good reply as a miss. */
function checkedCases(file: string, { passages, data }: Edition): Case[] {
  const cases = existsSync(new URL(file, import.meta.url)) ? casesIn(file) : [];
  const site = [
    ...passages.map(({ heading, text }) => `${heading}\n${text}`),
    JSON.stringify(data.advisor.replies),
  ];
  const phrases = new Set(cases.flatMap(({ says }) => says.flat()));
  const gone = [...phrases].filter((phrase) => !site.some((text) => holds(text, phrase)));
  if (gone.length > 0)
    throw new OperatorError(
      `${file} has phrases that are not on the site. Relabel them:\n  ${gone.join('\n  ')}`,
    );
  return cases;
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

/** As the API does, for a question from a page in this language. */
const askIn =
  ({ language }: Edition, manifest: Manifest): Ask =>
  (request) => {
    const translation = languageOf(request.message, language.code, manifest);
    return translation
      ? answerTranslated(request, manifest, translation)
      : answerFromSite(request, indexOf(manifest), manifest.data).answer;
  };

function figuresOf(edition: Edition, ask: Ask): Figure[] {
  const { language, passages, data } = edition;
  const [ending, name] = language.prefix
    ? [`.${language.code}.yaml`, `${languageName(language.code)}: `]
    : ['.yaml', ''];
  const [tuning, setAside] = [
    checkedCases(TUNING + ending, edition),
    checkedCases(SET_ASIDE + ending, edition),
  ];
  if (tuning.length === 0) return [];
  const mark = (labelled: Case): Mark => markOf(labelled, ask(labelled), data.advisor.replies);
  const timeToAnswer = (request: AdvisorRequest): number => millisecondsOf(() => ask(request));
  const p95 = (requests: AdvisorRequest[]): number => percentile(requests.map(timeToAnswer), 95);

  const speed = [
    { name: `${name}Answer p95`, value: p95(tuning), unit: 'ms', under: 50 },
    {
      name: `${name}Answer p95, longest request`,
      value: p95(longestRequests(passages)),
      unit: 'ms',
      under: 50,
    },
  ];
  // Misses among the questions set aside are never shown, so that nobody tunes to them.
  for (const missed of tuning.filter((labelled) => mark(labelled) !== 'right'))
    console.log(`  Missed: ${missed.asked}\n    ${ask(missed).reply.replaceAll('\n', ' ')}`);
  return [
    ...scoresOf(`${name}Tuning questions`, tuning.map(mark)),
    ...scoresOf(
      `${name}Questions set aside`,
      setAside.map(mark),
      language.prefix ? TARGET.translated : TARGET.own,
    ),
    ...speed,
  ];
}

export async function measure(): Promise<Figure[]> {
  const manifest = manifestOf(await siteIn(), { SITE_URL: '' }, []);
  const { passages, data, translations } = manifest;
  const indexing = millisecondsOf(() => knowledgeOf(indexOf(manifest), data));
  const learning = millisecondsOf(() => translationsOf(manifest).map(ownPagesOf));
  checkPhrasings(indexOf(manifest), data);
  // The site's own questions are marked against its own words, even those few that are in Hindi.
  const own = figuresOf(manifest, (request) => answerFromSite(request, indexOf(manifest), data).answer);
  return [
    ...own,
    ...translations.flatMap((edition) => figuresOf(edition, askIn(edition, manifest))),
    { name: `Indexing ${passages.length} passages`, value: indexing, unit: 'ms' },
    { name: `Indexing ${translations.length} further languages`, value: learning, unit: 'ms' },
  ];
}
