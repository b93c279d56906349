// What a visitor's message shows about their wish to hear from the team.
import { tidyEmail } from '../../../common/email.ts';

const PHONE_NUMBER = /\p{Nd}([ -]?\p{Nd}){9}/u;
/** "My email address is" and the address. */
const MOST_WORDS_WITH_AN_ADDRESS = 6;

/** Keyboards differ in the joiners and nuktas that they type. */
const wordsOf = (text: string): string[] =>
  text
    .normalize('NFD')
    .replace(/\p{Cf}|\u093c/gu, '')
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** The last thing in a message that is meant as an email address. A mistyped one is offered for correction. */
export function addressIn(text: string): string | undefined {
  const found = text
    .split(/[\s:;/<>()]+/)
    .filter((word) => /.@\p{L}|.@\d+\p{L}/u.test(word))
    .pop();
  return found && tidyEmail(found);
}

/** There is then no question for the advisor. */
export const isOnlyAnAddress = (text: string): boolean =>
  addressIn(text) !== undefined &&
  text.split(/\s+/).length <= MOST_WORDS_WITH_AN_ADDRESS &&
  !text.includes('?');

export function asksForTheTeam(text: string, phrases: string[]): boolean {
  const spaced = (words: string): string => ` ${wordsOf(words).join(' ')} `;
  const message = spaced(text);
  return (
    addressIn(text) !== undefined ||
    PHONE_NUMBER.test(text) ||
    phrases.some((phrase) => message.includes(spaced(phrase)))
  );
}
