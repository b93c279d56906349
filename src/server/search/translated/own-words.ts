// Finds translated text by its own words. It needs no glossary.
import { LRUCache } from 'lru-cache';
import { isGrammar, QUESTION_WORDS } from '../../advisor/reading/grammar.ts';
import type { Glosser } from './gloss.ts';
import { isLatin, lettersOf, rootOf, soundOf, spellingsIn } from './sounds.ts';

/** Something to find: the words that name it, and the rest. */
export interface Entry<Item> {
  item: Item;
  name: string;
  text: string;
}

export interface OwnMatch<Item> {
  item: Item;
  score: number;
  /** The share of the query that it holds, rare words counting most. */
  coverage: number;
  /** The share of the query that its name holds. */
  named: number;
  /** The share of its name that the query holds. */
  echo: number;
}

export type OwnFinder<Item> = (query: string) => OwnMatch<Item>[];

/** With no endings listed, a word is taken to be inflected from any of this length that it starts with. */
const SHORTEST_STEM = 3;
const LONGEST_ENDING = 5;
const INFLECTED = 0.9;
const IN_TEXT = 0.5;
/** It bounds the time that the longest message takes. */
const MOST_WORDS = 30;

const soundIn = (spelling: string): string => soundOf(`${rootOf(lettersOf(spelling))}-`).slice(0, -1);

const isSlight = (meaning: string): boolean => isGrammar(meaning) && !QUESTION_WORDS.has(meaning);

const isFormOf = (word: string, stem: string): boolean =>
  stem.length >= SHORTEST_STEM && word.length - stem.length <= LONGEST_ENDING && word.startsWith(stem);

export function ownFinder<Item>(entries: Entry<Item>[], { wordsOf }: Glosser): OwnFinder<Item> {
  /** What the glossary knows goes by its meaning, so that its synonyms match too. */
  function keysOf(spelling: string): string[] {
    const [word] = wordsOf(spelling);
    if (!word?.meaning || word.isPostposition || isSlight(word.meaning)) return [];
    if (word.origin === 'unknown') return [soundIn(spelling).length > 1 ? soundIn(spelling) : spelling];
    return [`=${word.meaning.replace(/s$/, '')}`, ...(isLatin(spelling) ? [] : [soundIn(spelling)])];
  }
  const cached = new LRUCache<string, string[]>({
    maxSize: 20_000,
    sizeCalculation: () => 1,
    memoMethod: keysOf,
  });
  const wordsIn = (text: string): string[][] =>
    [...new Set(spellingsIn(text))]
      .map((spelling) => cached.memo(spelling))
      .filter(({ length }) => length > 0);

  const holders = new Map<string, Map<Entry<Item>, number>>();
  const names = new Map(entries.map((entry) => [entry, wordsIn(entry.name)]));
  for (const entry of entries) {
    for (const [words, worth] of [
      [wordsIn(entry.text), IN_TEXT] as const,
      [names.get(entry) ?? [], 1] as const,
    ])
      for (const key of words.flat()) holders.set(key, (holders.get(key) ?? new Map()).set(entry, worth));
  }
  const known = [...holders.keys()];
  const weightOf = (count: number): number => Math.log(1 + entries.length / Math.max(count, 2));

  function formsOf([first = '']: string[]): Map<string, number> {
    const isLike = (key: string): boolean => isFormOf(first, key) || isFormOf(key, first);
    const others = first.startsWith('=') ? [] : known.filter(isLike);
    return new Map([...others.map((key) => [key, INFLECTED] as const), [first, 1]]);
  }

  return (query) => {
    const asked = wordsIn(query).slice(0, MOST_WORDS).map(formsOf);
    const matches = new Map<Entry<Item>, { score: number; held: number; named: number }>();
    let total = 0;
    for (const forms of asked) {
      const found = new Map<Entry<Item>, number>();
      for (const [key, trust] of forms)
        for (const [entry, worth] of holders.get(key) ?? [])
          found.set(entry, Math.max(found.get(entry) ?? 0, worth * trust));
      const weight = weightOf(found.size);
      total += weight;
      for (const [entry, worth] of found) {
        const { score = 0, held = 0, named = 0 } = matches.get(entry) ?? {};
        matches.set(entry, {
          score: score + weight * worth,
          held: held + weight,
          named: named + (worth > IN_TEXT ? weight : 0),
        });
      }
    }
    function echoOf(entry: Entry<Item>): number {
      const weighed = (words: string[][]): number =>
        words.reduce((sum, [key = '']) => sum + weightOf(holders.get(key)?.size ?? 0), 0);
      const name = names.get(entry) ?? [];
      const echoed = name.filter((keys) => asked.some((forms) => keys.some((key) => forms.has(key))));
      return weighed(echoed) / (weighed(name) || 1);
    }
    return [...matches]
      .map(([entry, { score, held, named }]) => {
        const echo = echoOf(entry);
        return {
          item: entry.item,
          score: score * (1 + echo / 2),
          coverage: held / total,
          named: named / total,
          echo,
        };
      })
      .sort((a, b) => b.score - a.score);
  };
}
