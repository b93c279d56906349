import type { Knowledge, KnownPage } from '../knowledge/knowledge.ts';
import { pagesNamed, type Question } from '../reading/question.ts';
import { hasCue, isTelling } from '../reading/tokens.ts';
import { firstSentenceOf, subjectOf, type Finding, type Subject } from './finding.ts';
import { overviewOf, resultOf } from './page-answers.ts';

/** "The CRM project" and "the vendor bot" give only part of a title. */
function projectMeant(terms: string[], { pages }: Knowledge): KnownPage | undefined {
  const shared = ({ names: [title = []] }: KnownPage): number =>
    title.filter((term) => terms.includes(term)).length;
  const [first, second] = pages
    .filter(({ about }) => about === 'project')
    .sort((a, b) => shared(b) - shared(a));
  return first && shared(first) > (second ? shared(second) : 0) ? first : undefined;
}

/** What a client's project was, and what came of it. */
export function pastWork(
  { tokens, mentions, pointsBack, kinds }: Question,
  subject: Subject | undefined,
  knowledge: Knowledge,
): Finding | undefined {
  const asked = tokens.filter((token) => isTelling(token) && !hasCue([token], 'past', 'results'));
  const terms = asked.map(({ term }) => term);
  const carried =
    subject?.page?.about === 'project' && (pointsBack || terms.length === 0) ? subject.page : undefined;
  // "Our ERP project" and "how long is an ERP project" are about work still to come.
  const isPast =
    hasCue(tokens, 'past') && kinds.size === 0 && !tokens.some(({ word }) => /^(an?|my|our)$/.test(word));
  const page = isPast
    ? (projectMeant(terms, knowledge) ?? carried)
    : hasCue(tokens, 'results') && (pagesNamed(mentions, 'project')[0] ?? carried);
  if (!page) return undefined;
  // A question about one detail of it is ranked like any other.
  const known = [...page.names, ...page.keywords].flat();
  if (!hasCue(tokens, 'results') && terms.some((term) => !known.includes(term))) return undefined;

  const result = resultOf(page, knowledge);
  if (!result) return undefined;
  const said = [overviewOf(page, knowledge), result].flatMap((quote) =>
    quote ? firstSentenceOf(quote) : [],
  );
  return { said, amounts: result.amounts, subject: subjectOf(page) };
}
