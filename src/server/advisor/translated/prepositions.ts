import type { Word } from '../../search/translated/lexicon.ts';
import { termOf } from '../../search/words.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';
import { isGrammar, POSSESSIVES } from '../reading/grammar.ts';
import { isTelling } from '../reading/tokens.ts';

export const firstOf = ({ meaning }: Word): string => meaning.split(' ')[0] ?? '';
export const isNoun = (word: Word): boolean => !word.isPostposition && !isGrammar(firstOf(word));

const isOffer = (word: Word | undefined, { isName }: Knowledge): boolean =>
  isName(termOf(word?.meaning.split(' ').at(-1) ?? ''));

/** Where the words that a postposition governs begin. In "bot WhatsApp on", the bot is not among them. */
function startOfObject(before: Word[], { meaning }: Word, knowledge: Knowledge): number {
  let start = before.length - 1;
  for (; start > 0 && isNoun(before[start] as Word); start--) {
    const previous = before[start - 1] as Word;
    if (POSSESSIVES.has(previous.meaning) || /^(your|this|which)$/.test(previous.meaning)) return start - 1;
    const word = before[start] as Word;
    const isSubject =
      isOffer(previous, knowledge) &&
      !isOffer(word, knowledge) &&
      knowledge.tokenise(word.meaning).some(isTelling);
    // What a price is "for" stays whole, since a part of it may be something cheaper.
    if (!isNoun(previous) || (isSubject && meaning !== 'for')) break;
  }
  return Math.max(0, start);
}

/** "My clinic for bot" becomes "bot for my clinic". */
export function withPrepositions(words: Word[], knowledge: Knowledge): Word[] {
  const [main, last]: [Word[], Word[]] = [[], []];
  let governed = 0;
  for (const [at, word] of words.entries()) {
    // A "calls with bot" is a kind of bot, and must not get the price of the usual one.
    if (word.meaning === 'with' && isOffer(words[at + 1], knowledge)) continue;
    if (!word.isPostposition) main.push(word);
    else {
      const object = main.splice(governed + startOfObject(main.slice(governed), word, knowledge));
      // "For my" is "for me".
      if (object.length > 0)
        last.push(word, ...(object.at(-1)?.meaning === 'my' ? [{ ...word, meaning: 'me' }] : object));
      governed = main.length;
    }
  }
  return [...main, ...last];
}
