import { POSSESSIVES } from './grammar.ts';
import { hasCue, isTelling, type Token } from './tokens.ts';

/** What a question wants to know. The site's own questions are sorted in the same way as the visitor's. */
export type Kind = 'price' | 'time' | 'worksWith' | 'compare' | 'contents';

const DEADLINE = /^(can|could|will|is) .*\b(in|within) (\d+|a|one|two|three) (day|week|month)s?$/;

/** True for a term that starts the name of something for sale. */
type IsName = (term: string) => boolean;

/** In "fee collection", "our costs" and "can it send a quote", the money is not ours. */
function asksPrice(tokens: Token[], at: number, isName: IsName): boolean {
  const token = tokens[at] as Token;
  if (!hasCue([token], 'price', 'cheapest')) return false;
  const stretch = tokens.filter(({ stretch }) => stretch === token.stretch);
  const place = stretch.indexOf(token);
  const before = stretch.slice(0, place);
  const cueBefore = before.at(-1)?.cues.has('price');
  const next = stretch.slice(place).find((other) => !hasCue([other], 'price', 'cheapest'));
  const opening = stretch.slice(0, 2).map(({ word }) => word);

  // "Our running cost is high" tells, and does not ask.
  if (
    place > 0 &&
    /^(is|are|keeps?)$/.test(next?.word ?? '') &&
    token.word !== 'much' &&
    !before.some(({ word }) => /^(what|how|know|me)$/.test(word))
  )
    return false;
  if (/^can (it|the|your)$/.test(opening.join(' '))) return false;
  if (!cueBefore && before.slice(-2).some(({ word, cues }) => POSSESSIVES.has(word) && !cues.has('price')))
    return tokens.some(({ word }) => word === 'much' || word === 'what') && !hasCue(stretch, 'ownMoney');
  const isQuantity = token.word === 'much';
  if (hasCue(isQuantity ? stretch.slice(place, place + 7) : before, 'ownMoney'))
    return isQuantity
      ? next?.word === 'for' || next?.word === 'to'
      : hasCue(before, 'price') || /^what/.test(opening[0] ?? '');
  return !next || !isTelling(next) || isName(next.term) || token.cues.has('cheapest');
}

/** The place of the word that asks for a price, or -1. */
export const priceAskedAt = (tokens: Token[], isName: IsName): number =>
  tokens.findIndex((token, at) => token.word !== 'how' && asksPrice(tokens, at, isName));

export function kindsOf(tokens: Token[], isName: IsName): Set<Kind> {
  const kinds = new Set<Kind>();
  if (priceAskedAt(tokens, isName) >= 0) kinds.add('price');
  const words = tokens.map(({ word }) => word).join(' ');
  if ((hasCue(tokens, 'time') || DEADLINE.test(words)) && !/\bsave/.test(words)) kinds.add('time');
  for (const kind of ['worksWith', 'compare', 'contents'] as const) if (hasCue(tokens, kind)) kinds.add(kind);
  return kinds;
}
