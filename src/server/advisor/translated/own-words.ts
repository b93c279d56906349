import { memoise } from '../../../common/values.ts';
import { ownPagesOf } from '../../search/translated/own-pages.ts';
import { ownFinder } from '../../search/translated/own-words.ts';
import { lettersOf, soundOf, spellingsIn } from '../../search/translated/sounds.ts';
import type { Translation } from '../../search/translated/translation.ts';
import type { Finding } from '../answers/finding.ts';
import { withoutVerdict } from '../answers/verdict.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';
import { wordsOf } from '../knowledge/quotes.ts';
import type { Question } from '../reading/question.ts';
import { hasCue, tellingTerms } from '../reading/tokens.ts';
import { translateExcerpt } from './excerpt.ts';
import { inEnglishOrder } from './word-order.ts';

/** How much of a page's question the visitor must have asked, with no word of their own. */
const SAME_QUESTION = 0.85;
/** How much of a question a passage must hold, and then the line of it that is quoted. */
const LEAST_COVERAGE = 0.65;
const LEAST_IN_LINE = 0.4;
const MOST_PASSAGES = 3;
const LONGEST_KNOWN = 120;

const soundsOf = (text: string): string =>
  spellingsIn(text)
    .map((spelling) => soundOf(lettersOf(spelling)))
    .join(' ');

const smallTalkOf = memoise(({ edition }: Translation): string[][] =>
  edition.data.advisor.replies.smallTalk.map(({ when }) => when.map(soundsOf)),
);

function sameSmallTalk(message: string, translation: Translation, { data }: Knowledge): string | undefined {
  const sounds = soundsOf(message);
  const at = smallTalkOf(translation).findIndex((ways) => ways.includes(sounds));
  return data.advisor.replies.smallTalk[at]?.when[0];
}

/** The original of a question that a translated page asks itself. */
function sameQuestion(message: string, translation: Translation, { index }: Knowledge): string | undefined {
  const same = ownPagesOf(translation)
    .find(message)
    .find(({ item, named, echo }) => item.heading.endsWith('?') && named > 0.999 && echo >= SAME_QUESTION);
  return index.passages[same?.item.original ?? -1]?.heading;
}

/** A message as the advisor can read it. One in the site's own language stays as it is. */
export function inOriginalWords(message: string, translation: Translation, knowledge: Knowledge): string {
  const parts = [message, translation, knowledge] as const;
  const clauses = translation.glosser.clausesOf(message);
  const known =
    message.length > LONGEST_KNOWN
      ? undefined
      : (sameSmallTalk(...parts) ?? (clauses && sameQuestion(...parts)));
  return known ?? (clauses ? inEnglishOrder(clauses, knowledge) : message);
}

/** The translated lines that have a question's own words. It gives no price. */
export function byOwnWords(
  message: string,
  asked: Question,
  translation: Translation,
  knowledge: Knowledge,
): Finding | undefined {
  const [{ glosser }, { find }] = [translation, ownPagesOf(translation)];
  const hasUnknownWord = spellingsIn(message).some((word) => glosser.wordsOf(word)[0]?.origin === 'unknown');
  const isTelling = hasUnknownWord || tellingTerms(asked.tokens).length > 1;
  if (!isTelling || asked.kinds.has('price') || hasCue(asked.tokens, 'offTopic')) return undefined;

  const passages = find(message)
    .filter(({ coverage }) => coverage >= LEAST_COVERAGE)
    .slice(0, MOST_PASSAGES);
  const lines = passages.flatMap(({ item: { original = -1, title, heading, keywords } }) =>
    knowledge.quotes
      .filter(
        ({ passage, amounts }) => passage === knowledge.index.passages[original] && amounts.length === 0,
      )
      .flatMap(
        (quote) =>
          translateExcerpt({ text: withoutVerdict(wordsOf(quote)), from: quote }, translation, knowledge) ??
          [],
      )
      .map((item) => ({ item, name: item.text, text: [title, heading, ...keywords].join(' ') })),
  );
  const best = ownFinder(lines, glosser)(message).find(({ coverage }) => coverage >= LEAST_IN_LINE);
  return best && { said: [best.item], needsTeam: true };
}
