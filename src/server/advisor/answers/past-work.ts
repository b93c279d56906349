import type { Knowledge, KnownPage } from '../knowledge/knowledge.ts';
import { mentionsIn, pagesNamed, type Mention, type Question } from '../reading/question.ts';
import { hasCue, textOf } from '../reading/tokens.ts';
import { firstSentenceOf, subjectOf, type Finding, type Subject } from './finding.ts';
import { overviewOf, resultOf } from './page-answers.ts';

const isIn = ({ wordings }: Mention, known: string[]): boolean =>
  wordings.some(({ terms }) => terms.every((term) => known.includes(term)));

const callsOf = ({ names, keywords }: KnownPage): string[] => [...names, ...keywords].flat();

/** "The CRM project" and "the vendor bot" give only part of a title, which counts for more than a keyword. */
function projectMeant(asked: Mention[], { pages }: Knowledge): KnownPage | undefined {
  const likeness = (page: KnownPage): number =>
    [page.names.flat(), callsOf(page)].flatMap((known) => asked.filter((mention) => isIn(mention, known)))
      .length;
  const [best] = pages.filter(({ about }) => about === 'project').sort((a, b) => likeness(b) - likeness(a));
  return best && likeness(best) > 0 ? best : undefined;
}

/** What a client's project was, and what came of it. */
export function pastWork(
  { tokens, mentions, pointsBack, kinds }: Question,
  subject: Subject | undefined,
  knowledge: Knowledge,
): Finding | undefined {
  // "Our ERP project" and "how long is an ERP project" are about work still to come.
  const words = textOf(tokens);
  const isToCome = /\b(an?|my|our) (\w+ ){0,2}project/.test(words);
  const isPast = hasCue(tokens, 'past') && kinds.size === 0 && !isToCome && !words.startsWith('how many');
  const wantsResult = hasCue(tokens, 'results');
  if (!isPast && !wantsResult) return undefined;

  const rest = tokens.filter((token) => !hasCue([token], 'past', 'results'));
  const asked = mentionsIn(rest, kinds, knowledge).filter(({ isPlain }) => !isPlain);
  const isCarried = subject?.page?.about === 'project' && (pointsBack || asked.length === 0);
  const named = pagesNamed(mentions, 'project')[0] ?? (isPast ? projectMeant(asked, knowledge) : undefined);
  const page = named ?? (isCarried ? subject.page : undefined);
  // A question about one detail of it is ranked like any other.
  if (!page || !(wantsResult || asked.every((mention) => isIn(mention, callsOf(page))))) return undefined;

  const result = resultOf(page, knowledge);
  if (!result) return undefined;
  const said = [overviewOf(page, knowledge), result].flatMap((quote) =>
    quote ? firstSentenceOf(quote) : [],
  );
  return { said, amounts: result.amounts, subject: subjectOf(page) };
}
