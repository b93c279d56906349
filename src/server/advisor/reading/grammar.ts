// The closed classes of English. Words that a writer might want to add to are in content/.
const setOf = (words: string): Set<string> => new Set(words.split(' '));

export const POINTERS = setOf('it its that this they them these those same');
/** With the courtesies and the last few small words. */
const PERSONS = setOf(
  'i im me mine we us ours you yours he she his her be been being of by so please pls sir kindly',
);
export const POSSESSIVES = setOf('my our their');
export const DETERMINERS = setOf('a an the any your my our their some one');
export const JOINERS = setOf('and or plus vs versus');
/** What follows one of these says for whom or with what, and is not the thing itself. */
export const QUALIFIERS = setOf('for with in on at from if per like because as without after including');
export const RELATIVES = setOf('that which who to');
export const AUXILIARIES = setOf(
  'is are am was were do does did can could will would should shall has have may must',
);
export const QUESTION_WORDS = setOf('what whats how why when where who whom whose which');

const ALL = [PERSONS, POINTERS, DETERMINERS, JOINERS, QUALIFIERS, RELATIVES, AUXILIARIES, QUESTION_WORDS];

export const isGrammar = (word: string): boolean => ALL.some((words) => words.has(word));
