// Reads the advisor's labelled questions, and marks a reply. advisor-questions.yaml describes the format.
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { z } from 'zod';
import { latinDigits } from '../../src/common/languages.ts';
import { OperatorError } from '../../src/common/operator-error.ts';
import type { Answer } from '../../src/model/answers.ts';
import type { SiteData } from '../../src/model/data/index.ts';

const choices = z.string().transform((line) => line.split('|').map((phrase) => phrase.trim()));
const label = z
  .strictObject({
    says: z.union([choices.transform((one) => [one]), z.array(choices)]).default([]),
    prices: choices.default([]),
    page: choices.default([]),
    team: z.literal(true).optional(),
    declines: z.literal(true).optional(),
  })
  .refine(
    ({ says, page, declines }) => says.length + page.length > 0 || declines,
    'Give "says", "page" or "declines".',
  )
  .refine(({ says }) => says.flat().every(Boolean), 'A phrase is empty.');
const labels = z.record(
  z.string(),
  z.preprocess((value) => (typeof value === 'string' ? { says: value } : value), label),
);

export type Case = z.output<typeof label> & { asked: string; message: string; history: string[] };
export type Mark = 'right' | 'wrong' | 'wrong price';

export function casesIn(name: string): Case[] {
  const text = readFileSync(new URL(name, import.meta.url), 'utf8');
  const result = labels.safeParse(parse(text, { maxAliasCount: -1 }));
  if (!result.success) throw new OperatorError(`${name}\n${z.prettifyError(result.error)}`);
  return Object.entries(result.data).map(([asked, expected]) => {
    const history = asked.split('>>').map((question) => question.trim());
    return { ...expected, asked, message: history.pop() ?? '', history };
  });
}

const plain = (text: string): string => text.toLowerCase().replaceAll('’', "'").replace(/\s+/g, ' ');

export const holds = (text: string, phrase: string): boolean => plain(text).includes(plain(phrase));

/** Kept apart from the advisor's own test for money, so that a fault in that one shows here. */
const amountsIn = (text: string): string[] =>
  latinDigits(text).match(
    /(?:\p{Sc}|\bRs\.? ?)\d+(?:[,.]\d+)*|\d+(?:[,.]\d+)* (?:lakh|crore|rupees|dollars|लाख|कोटी|करोड|रुप|डॉलर)/gu,
  ) ?? [];

export function markOf(
  { says, prices, page, team, declines }: Case,
  { reply, sources, contact }: Answer,
  { from, noAnswer, untranslated }: SiteData['advisor']['replies'],
): Mark {
  const allowed = [...says.flat(), ...prices].flatMap(amountsIn);
  if (amountsIn(reply).some((amount) => !allowed.includes(amount))) return 'wrong price';
  if (reply === noAnswer) return declines && contact ? 'right' : 'wrong';
  if (reply === untranslated)
    return sources.some(({ url }) => page.includes(url.replace(/#.*/, ''))) && (contact || !team)
      ? 'right'
      : 'wrong';
  // A heading that repeats the question has not answered it.
  const [before = '', after = ''] = from.split('{source}');
  const text = reply
    .split('\n')
    .filter((line) => !(before + after) || !line.startsWith(before) || !line.endsWith(after))
    .join('\n');
  const answers = says.length > 0 && says.every((phrases) => phrases.some((phrase) => holds(text, phrase)));
  return answers && (contact || !team) ? 'right' : 'wrong';
}
