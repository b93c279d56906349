// Puts a message word for word into the site's own language, in which it is then ranked like any other.
import { latinDigits } from '../../../common/languages.ts';
import type { Glossary } from '../../../model/data/glossary.ts';
import { isGrammar } from '../../advisor/reading/grammar.ts';
import { createLexicon, type Word } from './lexicon.ts';
import type { OriginalWords } from './original-words.ts';
import { isLatin, spellingsIn } from './sounds.ts';

export interface Clause {
  words: Word[];
  /** The punctuation after it. */
  end: string;
}

export interface Glosser {
  /** None for a message in the site's own language. */
  clausesOf(text: string): Clause[] | undefined;
  /** How many words of a message the glossary has: 1 for each that is spelt as it is there, and less for others. */
  familiarity(text: string): number;
  /** How many small English words it has, which this language does not spell alike. */
  englishIn(text: string): number;
  wordsOf(spelling: string): Word[];
}

const CLAUSE_END = /([?!;\n।]+|[.,:](?!\w)|\s[-–—]\s)/;
/** In a phrase of the glossary, it stands for the rest of the clause. */
const REST = '…';
const EDGE: Word = { meaning: '|', origin: 'own' };
const LONGEST_PHRASE = 7;
const LOOSELY_SPELT = 0.6;
/** It bounds the time that the longest message takes. */
const MOST_WORDS = 60;

/** "CRM's price" reads as well without its "of". */
const saysSomething = ({ meaning, isPostposition }: Word): boolean =>
  meaning !== '' && !(isPostposition && meaning === 'of');

const keyOf = (words: Word[]): string => words.map(({ meaning }) => meaning).join(' ');

export function createGlosser(glossary: Glossary, original: OriginalWords): Glosser {
  const lexicon = createLexicon(glossary, original);
  const read = (spellings: string[]): Word[] =>
    spellings.flatMap((spelling) => lexicon.read(spelling, true)).filter(saysSomething);

  // A phrase is known by the meanings of its words, so it holds for their every synonym and inflection.
  const phrases = new Map<string, Word>();
  function learn(lists: Record<string, string[]>, isPostposition: boolean): void {
    for (const [meaning, listed] of Object.entries(lists)) {
      for (const phrase of listed) {
        const opens = phrase.endsWith(REST) ? [EDGE] : [];
        const closes = phrase.startsWith(REST) ? [EDGE] : [];
        const words = [...opens, ...read(spellingsIn(phrase)), ...closes];
        if (spellingsIn(phrase).length + opens.length + closes.length > 1 && words.length > 1)
          if (!phrases.has(keyOf(words)))
            phrases.set(keyOf(words), { meaning, origin: 'own', isPostposition });
      }
    }
  }
  learn(glossary.postpositions, true);
  learn(glossary.words, false);
  learn({ '': glossary.ignore }, false);

  function withPhrases(clause: Word[]): Word[] {
    const words = [EDGE, ...clause, EDGE];
    for (let length = LONGEST_PHRASE; length > 1; length--) {
      for (let start = 0; start + length <= words.length; start++) {
        const part = words.slice(start, start + length);
        const phrase = phrases.get(keyOf(part));
        if (phrase)
          words.splice(
            start,
            length,
            ...(part[0] === EDGE ? [EDGE] : []),
            phrase,
            ...(part.at(-1) === EDGE ? [EDGE] : []),
          );
      }
    }
    return words.filter((word) => word !== EDGE && word.meaning);
  }

  function familiarity(text: string): number {
    const worthOf = (spelling: string): number => {
      if (!lexicon.read(spelling, false).some(({ origin }) => origin === 'own')) return 0;
      return lexicon.lists(spelling) ? 1 : LOOSELY_SPELT;
    };
    return spellingsIn(text)
      .slice(0, MOST_WORDS)
      .reduce((sum, spelling) => sum + worthOf(spelling), 0);
  }

  const englishIn = (text: string): number =>
    spellingsIn(text).filter((word) => isGrammar(word) && !lexicon.lists(word)).length;

  return {
    familiarity,
    englishIn,
    wordsOf: (spelling) => lexicon.read(spelling, true),
    clausesOf(text) {
      if (spellingsIn(text).every(isLatin) && familiarity(text) <= englishIn(text) * LOOSELY_SPELT)
        return undefined;
      const parts = latinDigits(text)
        .replace(/\p{Sc}(?= ?\d)/gu, ' price ')
        .split(CLAUSE_END);
      let room = MOST_WORDS;
      return parts.flatMap((part, at) => {
        const spellings = at % 2 === 0 ? spellingsIn(part).slice(0, room) : [];
        room -= spellings.length;
        return spellings.length > 0 ? { words: withPhrases(read(spellings)), end: parts[at + 1] ?? '' } : [];
      });
    },
  };
}
