// Finds, for words that the advisor would quote, the same words in the translation.
import { latinDigits } from '../../../common/languages.ts';
import type { Passage } from '../../../model/manifest.ts';
import { withoutVerdict } from '../answers/verdict.ts';
import { amountsIn } from '../knowledge/money.ts';
import { MOST_SENTENCES, partsOf, sentencesIn } from '../knowledge/quotes.ts';
import { NUMBER, valueOf } from '../model/numbers.ts';

const ANY_NUMBER = new RegExp(NUMBER, 'g');
/** "Yes." or "No," in any language. */
const VERDICT = /^(?:\S{1,5} )?\S{1,5}[.,।] /;

const numbersIn = (text: string): unknown[] =>
  (latinDigits(text).toLowerCase().match(ANY_NUMBER) ?? []).map(valueOf);

/** A stale translation may hold an old sum, in any form. One that has only the original's numbers holds none. */
function hasSameFigures(translated: string, original: string): boolean {
  const known = [1, ...numbersIn(original), ...(original.match(/\d+/g) ?? []).map(Number)];
  return (
    numbersIn(translated).every((number) => known.includes(number)) &&
    amountsIn(latinDigits(translated)).every((amount) => amountsIn(original).includes(amount))
  );
}

/** Sentence for sentence where both have as many, and else the whole line. */
function fromLine(quoted: string, line: string, translated: string): string | undefined {
  const [theirs, mine] = [partsOf(line), partsOf(translated)];
  const hasLabel = theirs.label !== '' && mine.label !== '';
  const [sentences, own] = [
    sentencesIn(hasLabel ? theirs.rest : line),
    sentencesIn(hasLabel ? mine.rest : translated),
  ];
  const isQuoted = sentences.map((sentence) => quoted.includes(sentence));
  if (!sentences.some((sentence, at) => isQuoted[at] && (sentence.includes(' ') || sentences.length === 1)))
    return undefined;

  const lostVerdict = withoutVerdict(line) !== line && !isQuoted[0];
  const whole = lostVerdict ? own.join(' ').replace(VERDICT, '') : own.join(' ');
  const text = sentences.length === own.length ? own.filter((_, at) => isQuoted[at]).join(' ') : whole;
  return hasLabel && quoted.startsWith(theirs.label) ? `${mine.label}: ${text}` : text;
}

/** None when the two no longer match well enough to tell. */
export function counterpartOf(quoted: string, original: Passage, translated: Passage): string | undefined {
  const [lines, own] = [original.text.split('\n'), translated.text.split('\n')];
  // An answer is written as a whole, so it answers however its lines have changed.
  const isAnswer = original.heading.endsWith('?');
  if (lines.length !== own.length && !isAnswer) return undefined;
  const pairs =
    lines.length === own.length
      ? lines.map((line, at) => [line, own[at] ?? ''] as const)
      : [
          [
            lines.join(' '),
            sentencesIn(own.join(' '))
              .slice(0, MOST_SENTENCES + 1)
              .join(' '),
          ] as const,
        ];
  const parts = pairs.flatMap(([line, mine], at) => {
    const isTitle = quoted.startsWith(`${line}: `);
    const text = isTitle ? `${mine}:` : fromLine(quoted, line, mine);
    // An opening's lead may repeat a sentence of its description.
    const isRepeat =
      original.kind === 'opening' &&
      sentencesIn(line).every((one) => !quoted.includes(one) || lines.slice(0, at).join(' ').includes(one));
    return text && (isTitle || !isRepeat)
      ? { text, isSound: mine !== line && hasSameFigures(text, line) }
      : [];
  });
  return parts.length > 0 && parts.every(({ isSound }) => isSound)
    ? parts.map(({ text }) => text).join(' ')
    : undefined;
}
