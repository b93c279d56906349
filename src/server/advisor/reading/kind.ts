import { POSSESSIVES } from './grammar.ts';
import { hasCue, isTelling, textOf, type Token } from './tokens.ts';

/** What a question wants to know. The site's own questions are sorted in the same way as the visitor's. */
export type Kind = 'price' | 'time' | 'worksWith' | 'compare' | 'contents';

const PRICE_CHECK = /^(is|so) .*\b\d+ (per|a) (month|year)\b/;
const DEADLINE =
  /^(can|could|will|is) .*\b(in|within) (\d+|a|one|two|three) (day|week|month)s?$|\bwhen (can|will|would) .*\b(ready|live|done|finished|delivered)\b/;

/** True for a term that starts the name of something for sale. */
type IsName = (term: string) => boolean;

/** "How much" also asks how much is saved, or how much something improves. */
function isOfMoney(after: Token[]): boolean {
  const [next] = after;
  if (hasCue(after.slice(0, 7), 'ownMoney') && !/^(for|to)$/.test(next?.word ?? '')) return false;
  const needsVerb = /^(did|do|does|will|would|can|could|has|have)$/.test(next?.word ?? '');
  return (
    !needsVerb ||
    hasCue(after, 'price') ||
    /\b(pay|take|be|come|spend|need|ask|want|bill|run)\b/.test(textOf(after))
  );
}

/** In "our costs", "cut the fees" and "the rate is high", the money is not ours. */
function isOurs(before: Token[], next: Token | undefined): boolean {
  const isAsking = /\b(what|whats|how|know|me)\b/.test(textOf(before));
  if (before.length > 0 && /^(is|are|keeps?)$/.test(next?.word ?? '')) return isAsking;
  // "Parents keep ringing about fees" tells of other people's money.
  const isReported =
    /^(about|for)$/.test(before.at(-1)?.word ?? '') &&
    before.filter(isTelling).length > (before.at(-1)?.word === 'for' ? 2 : 1);
  if (isReported && !isAsking && !hasCue(before, 'addressed')) return false;
  const isOwned = before.slice(-2).some(({ word, cues }) => POSSESSIVES.has(word) && !cues.has('price'));
  if (hasCue(before, 'ownMoney'))
    return !isOwned && (hasCue(before, 'price') || /^what/.test(textOf(before)));
  return !isOwned || isAsking;
}

function asksPrice(tokens: Token[], token: Token, isName: IsName): boolean {
  if (!hasCue([token], 'price', 'cheapest') || token.word === 'how') return false;
  const stretch = tokens.filter((other) => other.stretch === token.stretch);
  if (/^can (it|the|your)\b/.test(textOf(stretch))) return false;
  const place = stretch.indexOf(token);
  // A "satisfaction rate" is no price, and a "chatbot rate" is.
  const last = stretch[place - 1];
  if (token.word === 'rate' && last && isTelling(last) && !isName(last.term) && !last.word.endsWith('ly'))
    return false;
  const after = stretch.slice(place + 1);
  const next = after.find((other) => !hasCue([other], 'price', 'cheapest'));
  if (!(token.word === 'much' ? isOfMoney(after) : isOurs(stretch.slice(0, place), next))) return false;
  // "Fee collection" is a job, and "price chatbot" is a question.
  return !next || !isTelling(next) || isName(next.term) || token.cues.has('cheapest');
}

/** The place of the word that asks for a price, or -1. */
export const priceAskedAt = (tokens: Token[], isName: IsName): number =>
  tokens.findIndex((token) => asksPrice(tokens, token, isName));

export function kindsOf(tokens: Token[], isName: IsName): Set<Kind> {
  const kinds = new Set<Kind>();
  const words = textOf(tokens);
  if (priceAskedAt(tokens, isName) >= 0 || PRICE_CHECK.test(words)) kinds.add('price');
  if ((hasCue(tokens, 'time') || DEADLINE.test(words)) && !/\bsave/.test(words)) kinds.add('time');
  for (const kind of ['worksWith', 'compare', 'contents'] as const) if (hasCue(tokens, kind)) kinds.add(kind);
  return kinds;
}
