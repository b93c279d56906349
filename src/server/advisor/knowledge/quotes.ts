import { definitionOf } from '../../../model/collections/index.ts';
import type { Passage } from '../../../model/manifest.ts';
import { addressOf } from '../../search/site-index.ts';
import { amountsIn } from './money.ts';

/** One to three whole sentences that can be read by themselves. */
export interface Quote {
  passage: Passage;
  url: string;
  /** The title of the card, row or step that they are under. */
  label: string;
  text: string;
  /** Nothing in its passage comes before it. */
  isFirst: boolean;
}

export const MOST_SENTENCES = 3;
const LONGEST_QUOTE = 420;
const LONGEST_LABEL = 60;
/** It joins the cells of a table's row, and the parts of a label or a list. */
const SEPARATOR = ' · ';

const segmenter = new Intl.Segmenter('en', { granularity: 'sentence' });

export const sentencesIn = (text: string): string[] =>
  [...segmenter.segment(text)].map(({ segment }) => segment.trim()).filter(Boolean);

/** A bare "Yes." is no use without the sentence after it. */
const isBare = (sentence: string): boolean => sentence.split(' ').length <= 2;

const isSentence = (text: string): boolean => /[.!?।]["”’)]?$/.test(text) && !text.includes(SEPARATOR);

/** The site put this question itself, so its text was written as the answer. */
export const isAnswer = (passage: Passage): boolean =>
  passage.kind === 'question' ||
  (passage.heading.endsWith('?') && (definitionOf(passage).describes ?? 'offer') === 'offer');

/** A card that holds several things has its title on the line before. */
export function partsOf(line: string, before = ''): { label: string; rest: string } {
  const [, head = '', rest = ''] = /^(.+?): (?=[\p{Lu}\p{Lo}\d])(.*)$/u.exec(line) ?? [];
  const [label = ''] = head.split(SEPARATOR);
  const isLabel = label !== '' && label.length <= LONGEST_LABEL && sentencesIn(label).length === 1;
  if (isLabel) return { label, rest };
  const isTitle = before.length <= LONGEST_LABEL && !/[.,:?!·]/.test(before);
  return { label: isTitle ? before : '', rest: line };
}

/** A long paragraph gives several overlapping runs. A sentence with money stands alone, so that it can be withheld. */
function runsOf(sentences: string[]): string[] {
  const hasMoney = (sentence = ''): boolean => amountsIn(sentence).length > 0;
  const runs: string[] = [];
  let reached = 0;
  for (const [start, first] of sentences.entries()) {
    let [run, end] = [first, start + 1];
    for (const next of hasMoney(first) ? [] : sentences.slice(end, start + MOST_SENTENCES)) {
      if ((hasMoney(next) && !isBare(run)) || run.length + next.length > LONGEST_QUOTE) break;
      [run, end] = [`${run} ${next}`, end + 1];
      if (hasMoney(next)) break;
    }
    if (end > reached) runs.push(run);
    reached = Math.max(reached, end);
  }
  return runs;
}

/** An opening says what its page is: in its description, and in as much of the lead as fits. */
function overviewOf(passage: Passage): Quote[] {
  const sentences = [...new Set(passage.text.split('\n').slice(0, 2).flatMap(sentencesIn))];
  const [text] = runsOf(
    sentences.filter((sentence) => isSentence(sentence) && amountsIn(sentence).length === 0),
  );
  return text ? [{ passage, url: passage.url, label: '', text, isFirst: true }] : [];
}

/** Tables, lists of names, rows of figures and testimonials give none. A field such as "Phone: …" is a quote as it stands. */
export function quotesIn(passage: Passage): Quote[] {
  if (passage.kind === 'opening') return overviewOf(passage);
  return passage.text.split('\n').flatMap((line, at, lines) => {
    if (/^“.*”$/.test(line)) return [];
    const anchor = passage.lineAnchors?.[at];
    const url = anchor ? `${addressOf(passage)}#${anchor}` : passage.url;
    if (passage.kind === 'data' && !isSentence(line))
      return /^[^·]+: [^·]+$/.test(line) ? [{ passage, url, label: '', text: line, isFirst: at === 0 }] : [];
    // The sentences around a sum in a worked example are part of the example.
    if (definitionOf(passage).describes === 'advice' && amountsIn(line).length > 0) return [];
    const { label, rest } = isAnswer(passage) ? { label: '', rest: line } : partsOf(line, lines[at - 1]);
    if (rest.includes(SEPARATOR)) return [];
    const runs = runsOf(sentencesIn(rest).filter(isSentence));
    return runs.map((text, place) => ({ passage, url, label, text, isFirst: at + place === 0 }));
  });
}

export const wordsOf = ({ label, text }: Quote): string =>
  label ? `${label}${/[?.!]$/.test(label) ? '' : ':'} ${text}` : text;
