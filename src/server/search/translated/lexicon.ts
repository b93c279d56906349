import { LRUCache } from 'lru-cache';
import type { Glossary } from '../../../model/data/glossary.ts';
import type { OriginalWords } from './original-words.ts';
import { isLatin, lettersOf, rootOf, shapeOf, soundOf, spellingsIn } from './sounds.ts';

/** One word of a message, or a postposition that was joined to one. */
export interface Word {
  /** In the site's own language. Empty for a word that says nothing. An unknown word stands for itself. */
  meaning: string;
  /** `own` is in the glossary. `original` is of the site's own language, in any script. */
  origin: 'own' | 'original' | 'unknown';
  isPostposition?: boolean;
}

export interface Lexicon {
  /** A message that is not `isOwn` may be English, where "me" and "do" mean something else. */
  read(spelling: string, isOwn: boolean): Word[];
  /** True when the glossary has this very spelling. */
  lists(spelling: string): boolean;
}

/** A loan word that is spelt this closely is not taken for a shorter word with an ending. */
const CLOSE_LOAN = 0.2;
const SHORTEST_STEM = 3;
const LONGEST_TAIL = 13;

/** The whole word, and then each way of cutting it, with the longest stem first. */
const cutsOf = (spelling: string): [stem: string, ending: string][] =>
  Array.from({ length: Math.min(LONGEST_TAIL, Math.max(1, spelling.length - 1)) }, (_, at) => [
    spelling.slice(0, spelling.length - at),
    spelling.slice(spelling.length - at),
  ]);

const consonantsIn = (spelling: string): number => lettersOf(spelling).replace(/[aeiou]/g, '').length;

/** Its own script tells apart sounds that Latin letters do not, so each has keys of its own. */
const keyOf = (spelling: string): string =>
  isLatin(spelling) ? lettersOf(spelling) : `=${shapeOf(spelling)}`;
const keysOf = (spelling: string): string[] => [keyOf(spelling), lettersOf(spelling)];
const looseKey = (key: string): string => (key.startsWith('=') ? key : soundOf(key));
const endingKey = (key: string): string => looseKey(key.replace(/^(?!=)/, '-'));
const rootKey = (key: string): string => looseKey(`${rootOf(key)}-`);

function addFirst<Value>(map: Map<string, Value>, key: string, value: Value): void {
  if (!map.has(key)) map.set(key, value);
}

function entriesOf({ words, postpositions, ignore }: Glossary): [spelling: string, word: Word][] {
  const listed = (phrases: string[], word: Word): [string, Word][] =>
    phrases.flatMap((phrase) => {
      const [spelling, ...more] = spellingsIn(phrase);
      return spelling && more.length === 0 && !phrase.includes('…') ? [[spelling, word]] : [];
    });
  return [
    ...Object.entries(postpositions).flatMap(([meaning, phrases]) =>
      listed(phrases, { meaning, origin: 'own', isPostposition: true }),
    ),
    ...Object.entries(words).flatMap(([meaning, phrases]) => listed(phrases, { meaning, origin: 'own' })),
    ...listed(ignore, { meaning: '', origin: 'own' }),
  ];
}

/** What may follow a stem: an ending, a postposition, or one of each. */
function tailsOf({ endings, postpositions }: Glossary): Map<string, Word[]> {
  const tails = new Map<string, Word[]>();
  const joined = Object.entries(postpositions).flatMap(([meaning, phrases]) =>
    phrases.map((phrase) => ({ phrase, word: { meaning, origin: 'own', isPostposition: true } as const })),
  );
  function add(text: string, words: Word[]): void {
    for (const key of keysOf(spellingsIn(text).join(''))) addFirst(tails, endingKey(key), words);
  }
  for (const { phrase, word } of joined) add(phrase, [word]);
  for (const ending of endings) add(ending, []);
  // Only a vowel or a participle comes between a stem and its postposition.
  for (const ending of endings.filter((one) => /\p{M}$/u.test(one)))
    for (const { phrase, word } of joined.filter((one) => !isLatin(one.phrase))) add(ending + phrase, [word]);
  return tails;
}

export function createLexicon(glossary: Glossary, original: OriginalWords): Lexicon {
  const entries = entriesOf(glossary);
  const bySpelling = new Map(entries.toReversed());
  const [byKey, bySound, byRoot] = [
    new Map<string, Word>(),
    new Map<string, Word>(),
    new Map<string, Word>(),
  ];
  // A spelling in Latin letters is listed because it is odd, so nothing is derived from it.
  for (const [spelling, word] of entries.filter(([one]) => !isLatin(one))) {
    for (const key of keysOf(spelling)) {
      addFirst(byKey, key, word);
      addFirst(bySound, looseKey(key), word);
      if (consonantsIn(spelling) > 1 && !word.isPostposition) addFirst(byRoot, rootKey(key), word);
    }
  }
  const tails = tailsOf(glossary);
  const cutsWithTails = (spelling: string): { stem: string; ending: string; tail: Word[] }[] =>
    cutsOf(spelling).flatMap(([stem, ending]) => {
      const tail = ending ? tails.get(endingKey(keyOf(ending))) : [];
      return tail && !/\u094d$/.test(stem) ? { stem, ending, tail } : [];
    });
  // A verb is listed with an ending, and is known without it too.
  for (const [spelling, word] of entries.filter(
    ([one, { isPostposition }]) => !isLatin(one) && !isPostposition,
  )) {
    const cut = cutsWithTails(spelling).find(
      ({ stem, ending, tail }) => tail.length === 0 && consonantsIn(ending) > 0 && consonantsIn(stem) > 1,
    );
    for (const key of cut ? keysOf(cut.stem) : []) addFirst(byRoot, rootKey(key), word);
  }
  const borrowed = (meaning: string): Word => ({ meaning, origin: 'original' });

  function listed(stem: string, ending: string): Word | undefined {
    const key = keyOf(stem);
    if (!ending)
      return (
        byKey.get(key) ??
        bySound.get(looseKey(key)) ??
        (rootOf(key) === key ? byRoot.get(rootKey(key)) : undefined)
      );
    // Almost any word starts like a very short one.
    const isShort = isLatin(stem) ? stem.length < SHORTEST_STEM : consonantsIn(stem) < 2;
    const exact = !isShort || (!isLatin(stem) && ending.length > 1) ? bySpelling.get(stem) : undefined;
    const word = exact ?? (isShort ? undefined : (byKey.get(key) ?? byRoot.get(rootKey(key))));
    return word?.isPostposition ? undefined : word;
  }

  function analyse(spelling: string): Word[] {
    const cuts = cutsWithTails(spelling).map((cut) => ({
      ...cut,
      word: listed(cut.stem, cut.ending),
      loan: isLatin(spelling) ? undefined : original.findLoan(cut.stem),
    }));
    const hasLongStem = cuts.some(({ stem, word }) => word && consonantsIn(stem) > 2);
    for (const { stem, tail, word, loan } of cuts) {
      if (word) return [word, ...tail];
      // As in "botchi".
      if (stem.length >= SHORTEST_STEM && original.isOnSite(stem)) return [borrowed(stem), ...tail];
      if (loan && loan.slips <= CLOSE_LOAN && consonantsIn(stem) > 3 && !hasLongStem)
        return [borrowed(loan.word), ...tail];
    }
    const [nearest] = cuts
      .filter(({ loan }) => loan)
      .sort((a, b) => (a.loan?.slips ?? 0) - (b.loan?.slips ?? 0));
    return nearest?.loan
      ? [borrowed(nearest.loan.word), ...nearest.tail]
      : [{ meaning: spelling, origin: 'unknown' }];
  }

  const analysed = new LRUCache<string, Word[]>({ max: 20_000, memoMethod: analyse });
  return {
    lists: (spelling) => bySpelling.has(spelling),
    read(spelling, isOwn) {
      const exact = bySpelling.get(spelling);
      if (exact && (isOwn || !original.isCommon(spelling))) return [exact];
      // "Lane" and "mere" are in the dictionary, and are not what was meant.
      const alike =
        isOwn && !original.isOnSite(spelling) && spelling.length > 3 && byKey.get(keyOf(spelling));
      if (alike) return [alike];
      return original.has(spelling) ? [borrowed(spelling)] : analysed.memo(spelling);
    },
  };
}
