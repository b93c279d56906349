// The advisor reads much from the order of English words, which a gloss does not have.
import type { Clause } from '../../search/translated/gloss.ts';
import type { Word } from '../../search/translated/lexicon.ts';
import { termOf } from '../../search/words.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';
import { AUXILIARIES, isGrammar, QUESTION_WORDS } from '../reading/grammar.ts';
import { hasCue, isTelling } from '../reading/tokens.ts';
import { firstOf, isNoun, withPrepositions } from './prepositions.ts';

const SUBJECT = /^(i|we|you|it)$/;
/** These give way to one that says more, such as "can". */
const PLAIN_AUXILIARIES = ['is', 'does'];

const isAuxiliary = ({ meaning }: Word): boolean => AUXILIARIES.has(meaning) && meaning !== 'have';
const isAmount = ({ meaning }: Word): boolean => meaning.startsWith('how much');
/** "How much" stays by its noun, where it tells a price from a count. */
const isAsking = (word: Word): boolean => QUESTION_WORDS.has(firstOf(word)) && !isAmount(word);

/** In "cost how much website", the thing comes as an afterthought. In "fee collection", the two are one job. */
function withPriceFor(words: Word[], { tokenise }: Knowledge): Word[] {
  if (!words.some(isAmount)) return words;
  const prices = words.filter(({ meaning }) => hasCue(tokenise(meaning), 'price'));
  const after = words.indexOf(prices.at(-1) as Word) + 1;
  const next = words[after];
  const isAsked = prices.some(({ meaning }) => meaning !== 'how much');
  const isThing = next && isNoun(next) && tokenise(next.meaning).some(isTelling);
  return isAsked && isThing ? words.toSpliced(after, 0, { meaning: 'for', origin: 'own' }) : words;
}

/** A verb comes last. It goes before its object where the site knows the two as a phrase: "delete my". */
function withVerbFirst(words: string[], { index }: Knowledge): string[] {
  for (const [from, verb] of words.entries()) {
    if (isGrammar(verb) || !isGrammar(words[from + 1] ?? 'for')) continue;
    const isPhrase = (at: number, length: number): boolean =>
      at + length <= from &&
      index.language.synonymsOf([verb, ...words.slice(at, at + length)].join(' ').split(' ')).length > 0;
    const to = words.findIndex((_, at) => isPhrase(at, 1) || isPhrase(at, 2));
    if (to >= 0) return words.toSpliced(from, 1).toSpliced(to, 0, verb);
  }
  return words;
}

/** A phrase that the glossary gives as a whole question, such as "how soon will you reply". */
const isWholeQuestion = (word: Word): boolean => isAsking(word) && word.meaning.split(' ').length > 3;

/** People leave out the stop after "is" and before "then", where a clause ends. */
function parted({ words, end }: Clause): Clause[] {
  const at = words.findIndex(
    ({ meaning }, place) =>
      place > 0 &&
      (meaning === 'then' || meaning === 'is') &&
      words
        .slice(place + 1)
        .some((word) => !isAuxiliary(word) && !word.isPostposition && word.meaning !== 'what if'),
  );
  if (at < 0) return [{ words, end }];
  const first = words.slice(0, words[at]?.meaning === 'is' ? at + 1 : at);
  return [{ words: first, end: ',' }, ...parted({ words: words.slice(at + 1), end })];
}

function inOrder({ words, end }: Clause, knowledge: Knowledge): string {
  const whole = words.find(isWholeQuestion);
  const namesPage = ({ meaning }: Word): boolean =>
    knowledge
      .calledBy(termOf(meaning))
      .some(({ about, names }) => about && names.flat().includes(termOf(meaning)));
  if (whole && !words.some(namesPage)) return whole.meaning;
  const all = withPriceFor(withPrepositions(words, knowledge), knowledge);
  const asking = all.filter(
    (word, at) => isAsking(word) || (all[at - 1]?.meaning === 'which' && isNoun(word)),
  );
  const auxiliaries = all.filter(isAuxiliary).map(({ meaning }) => meaning);
  const subject = all.find(({ meaning }, at) => SUBJECT.test(meaning) && !all[at - 1]?.isPostposition);
  const rest = all
    .filter((word) => !asking.includes(word) && !isAuxiliary(word) && word !== subject)
    .map(({ meaning }) => meaning);

  const isOfAmount = all.some(isAmount);
  const isQuestion = asking.length > 0 || auxiliaries.includes('does') || end.includes('?');
  const strongest = auxiliaries.find((word) => !PLAIN_AUXILIARIES.includes(word));
  const usual = subject && subject.meaning !== 'it' ? 'do' : auxiliaries.includes('is') ? 'is' : 'does';
  const hasOwnVerb = asking.some(({ meaning }) => meaning.split(' ').some((word) => AUXILIARIES.has(word)));
  const isWhole = auxiliaries.length > 0 || subject;
  const auxiliary = isQuestion && isWhole && !hasOwnVerb && !isOfAmount ? (strongest ?? usual) : '';
  return [
    ...asking.map(({ meaning }) => meaning),
    auxiliary,
    subject?.meaning,
    ...withVerbFirst(rest, knowledge),
  ]
    .filter(Boolean)
    .join(' ');
}

/** Rough English: question words first, then the auxiliary and the subject, and prepositions before their nouns. */
export const inEnglishOrder = (clauses: Clause[], knowledge: Knowledge): string =>
  clauses
    .flatMap(parted)
    .map((clause) => inOrder(clause, knowledge) + clause.end.replace('।', '.'))
    .join(' ');
