// Whatever a visitor could follow, write to or ring. All of these take `normalised` text.
import { MARKDOWN_LINK } from './plain-text.ts';

const LINK = RegExp(
  [
    String.raw`\b(?:[a-z]+://|(?:mailto|tel|sms|javascript|data):(?=\S))[^\s<>"'()[\]]+`,
    String.raw`[\p{L}\p{N}._%+-]*@[\p{L}\p{N}][\p{L}\p{N}._-]*`,
    // A bare domain, also with its dot disguised.
    String.raw`(?<![\p{L}\p{N}-])(?:[\p{L}\p{N}-]+(?:[.。]| ?[[(](?:\.|dot)[\])] ?| dot (?=(?:com|net|org|in|io|co|ai)\b)))+\p{L}{2,}(?:[/?#][^\s<>"'()[\]]*)?`,
    // A path, but not the end of "and/or" or of "$599 /month".
    String.raw`(?<![\p{L}\p{N}%+<)])\.{0,2}/(?!(?:month|mo|year|yr)\b(?![/-]))[\p{L}\p{N}#/][^\s<>"'()[\]]*`,
    String.raw`(?<!\S)#\p{L}[\p{L}\p{N}-]*`,
  ].join('|'),
  'gu',
);
/** Anything shorter is checked as figures. */
const PHONE = /(?<![\d.\p{Sc}])\+?\(?\d(?:[ ()-]{0,2}\d){9,}/gu;
/** Without its country code. */
const NATIONAL_DIGITS = 10;

const tidy = (link: string): string =>
  link.replace(/^(https?:\/\/(www\.)?|www\.|mailto:)/, '').replace(/(?<=.)[/.,;:!?*_`”’]+$/, '');

const digitsOf = (phone: string): string => phone.replace(/\D/g, '');

/** With the targets of Markdown links, whatever they look like. A phone number is its digits. */
export function linksIn(text: string): string[] {
  const targets = [...text.matchAll(MARKDOWN_LINK)].map(([, , target = '']) => target);
  const phones = text.replace(LINK, ' # ').match(PHONE) ?? [];
  return [...targets, ...(text.match(LINK) ?? [])]
    .map((link) => (link.startsWith('tel:') ? digitsOf(link) : tidy(link)))
    .concat(phones.map(digitsOf));
}

/** So that the digits of an address count as no figure. */
export const withoutLinks = (text: string): string => text.replace(LINK, '#').replace(PHONE, '#');

export const isSameLink = (said: string, known: string): boolean =>
  said === known || (/^\d+$/.test(known) && said.replace(/^0/, '') === known.slice(-NATIONAL_DIGITS));

/** The ways to write the address of one of the site's pages. */
export function spellingsOf(url: string, siteUrl: string): string[] {
  const paths = [url, url.replace(/#.*/, '')];
  return [...paths, ...paths.map((path) => siteUrl + path)].map((link) => tidy(link.toLowerCase()));
}
