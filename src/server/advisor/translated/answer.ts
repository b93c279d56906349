import type { AdvisorRequest, Answer, Source } from '../../../model/answers.ts';
import type { Manifest } from '../../../model/manifest.ts';
import { addressOf, indexOf } from '../../search/site-index.ts';
import type { Translation } from '../../search/translated/translation.ts';
import { answerOf, MOST_SOURCES } from '../answer.ts';
import type { Excerpt, Finding } from '../answers/finding.ts';
import { follow } from '../conversation.ts';
import { knowledgeOf } from '../knowledge/knowledge.ts';
import { showsOnly } from '../knowledge/money.ts';
import { isAnswer } from '../knowledge/quotes.ts';
import { namesPage, readQuestion, type Question } from '../reading/question.ts';
import { hasCue } from '../reading/tokens.ts';
import { translateExcerpt } from './excerpt.ts';
import { byOwnWords, inOriginalWords } from './own-words.ts';
import { standInsFor } from './stand-in.ts';

function sourcesOf(excerpts: Excerpt[], { cardOf }: Translation): Source[] {
  const places = excerpts.flatMap(({ from }) => from ?? []);
  return places
    .filter((place, at) => places.findIndex((other) => addressOf(other) === addressOf(place)) === at)
    .map(({ passage, url }) => ({ title: (cardOf(passage) ?? passage).title, url }))
    .filter(({ title }) => showsOnly(title, []));
}

/** The answer is on a page that the visitor named, or the site wrote it as an answer and doubts nothing. */
function isSure({ said: [first], needsTeam }: Finding, { mentions }: Question): boolean {
  const passage = first?.from?.passage;
  if (!passage) return false;
  const isNamed = mentions.some(({ names, wordings }) =>
    names.some(
      ({ opening, names: own }) =>
        opening.title === passage.title &&
        own.some((name) =>
          wordings.some(({ terms, trust }) => trust === 1 && terms.every((term) => name.includes(term))),
        ),
    ),
  );
  return isNamed || (!needsTeam && (passage.kind === 'opening' || isAnswer(passage)));
}

/** "How much for a school?" leaves out the "you" by which the advisor knows that it is asked of the company. */
const isPriceForTrade = ({ kinds, tokens, mentions }: Question): boolean =>
  kinds.has('price') &&
  tokens.some(({ word }) => word === 'for') &&
  mentions.some((mention) => namesPage(mention, 'trade'));

/** Finds the answer in the site's own language, and gives its translation, or else a link to it. */
export function answerTranslated(
  { message, history = [] }: Pick<AdvisorRequest, 'message' | 'history'>,
  manifest: Manifest,
  translation: Translation,
): Answer {
  const knowledge = knowledgeOf(indexOf(manifest), manifest.data);
  const { replies } = translation.edition.data.advisor;
  const read = (text: string): string => inOriginalWords(text, translation, knowledge);
  const translate = (excerpt: Excerpt): Excerpt | undefined =>
    translateExcerpt(excerpt, translation, knowledge);

  const asked = read(message);
  const question = readQuestion(asked, knowledge);
  const found = follow(isPriceForTrade(question) ? `${asked}, you` : asked, history, knowledge, read);

  const said = found.said.flatMap(
    (excerpt) => translate(excerpt) ?? standInsFor(excerpt, asked, knowledge, translate),
  );
  const untranslated = sourcesOf(
    found.said.filter((excerpt) => !translate(excerpt)),
    translation,
  );
  const withLinks = (finding: Finding): Answer => {
    const { answer } = answerOf(finding, replies);
    return { ...answer, sources: [...answer.sources, ...untranslated].slice(0, MOST_SOURCES) };
  };
  if (said.length > 0)
    return withLinks({ ...found, said, also: found.also?.flatMap((one) => translate(one) ?? []) });

  const isGuess = !isSure(found, question);
  const own = isGuess && byOwnWords(message, question, translation, knowledge);
  if (own) return withLinks(own);
  return untranslated.length === 0 || (isGuess && hasCue(question.tokens, 'offTopic'))
    ? answerOf({ said: [] }, replies).answer
    : { reply: replies.untranslated, sources: untranslated, ...(found.needsTeam && { contact: true }) };
}
