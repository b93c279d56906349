import { originalOf } from '../../common/languages.ts';
import { formatMoney } from '../../model/prices.ts';
import { recall } from '../memory.ts';
import { warning, type Problem } from '../problems.ts';
import { LineIndex } from '../read/positions.ts';
import type { Problems, Survey } from '../survey.ts';

interface Figure {
  id: string;
  typed: string;
  /** One of these must stand near it. None for a value that can mean nothing else, such as the email address. */
  cues?: string[];
  /** The file that defines it. */
  file: string;
}

/** Too common in any text about projects to tie a number to a fact. */
const VAGUE =
  /^(about|average|business|first|from|have|that|their|them|this|time|with|work|year|week|month|figure)$/;
const NOT_PROSE =
  /^ *(`{3,}|~{3,})[^]*?^ *\1|`[^`\n]*`|\{\/\*[^]*?\*\/\}|^ *#(?!#).*|\[\[[\w -]+\]\]|https?:\/\/[^\s)"]+/gm;
const WORDS_AROUND = 3;

const wordsOf = (text: string): string[] =>
  (text.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? []).map((word) => word.replace(/s$/, ''));
const cuesOf = (label: string): string[] =>
  wordsOf(label).filter((word) => word.length > 3 && !VAGUE.test(word));

function figuresOf({ valid: { company, facts = {}, pricing }, data }: Survey): Figure[] {
  const details = Object.entries({ company: company?.name, email: company?.email, phone: company?.phone });
  const priced = pricing
    ? [...pricing.plans.map((plan) => ({ ...plan, price: plan.monthlyPrice })), ...pricing.tools]
    : [];
  return [
    ...details.flatMap(([id, typed]) => (typed ? [{ id, typed, file: data.company.file }] : [])),
    ...priced.map(({ id, name, price }) => ({
      id: `price-${id}`,
      typed: formatMoney(price, pricing?.currency ?? 'USD'),
      cues: cuesOf(`${name} plan`),
      file: data.pricing.file,
    })),
    ...Object.entries(facts).flatMap(([id, { value, label, alsoClaimed }]) => {
      // "15+ businesses" is as clear as can be, although "business" alone would be no cue.
      const cues = [...cuesOf(`${id} ${label.split(',')[0]}`), ...(value.endsWith('+') ? wordsOf(id) : [])];
      return [value, ...alsoClaimed]
        .filter((typed) => /\d./.test(typed))
        .map((typed) => ({ id, typed, cues, file: data.facts.file }));
    }),
  ];
}

const SENTENCE_END = /[.!?]\s|\n|\|/;

/** Whether the match that starts here is the figure, and not part of another number or about something else. */
function isFigure({ typed, cues }: Figure, text: string, start: number): boolean {
  const end = start + typed.length;
  const [ahead, behind] = [text.slice(end, end + 80), text.slice(Math.max(0, start - 80), start)];
  if (/([\w$£₹@]|\d[.,])$/.test(behind) || /^([\w+%]|[.,]\d)/.test(ahead)) return false;
  if (!cues) return true;

  const before = wordsOf(behind.split(SENTENCE_END).at(-1) ?? '');
  // A key figure has its words in the label that follows it.
  const after = wordsOf(ahead.replace(/^["']?\s+label[:=]/, '').split(SENTENCE_END)[0] ?? '');
  // Many things take "24 hours". It is a company figure only as a promise.
  if (/^\d+ [a-z]+$/.test(typed) && !before.some((word) => /^(we|our|within)$/.test(word))) return false;
  return [...before.slice(-WORDS_AROUND), ...after.slice(0, WORDS_AROUND)].some((word) =>
    cues.includes(word),
  );
}

function typedIn(file: string, source: string, figures: Figure[], facts: Survey['facts']): Problem[] {
  const text = source.replace(NOT_PROSE, (skipped) => skipped.replace(/[^\n]/g, ' '));
  const found = new Map<number, Figure>();
  for (const figure of figures.filter((candidate) => originalOf(candidate.file) !== originalOf(file))) {
    for (let start = text.indexOf(figure.typed); start >= 0; start = text.indexOf(figure.typed, start + 1)) {
      if (!found.has(start) && isFigure(figure, text, start)) found.set(start, figure);
    }
  }
  const index = new LineIndex(text);
  return [...found].map(([start, { id, typed }]) => {
    const differs =
      facts[id] === typed || facts[id]?.startsWith(`${typed} `)
        ? ''
        : `, and the site says ${facts[id]} elsewhere`;
    const hint = `Write [[${id}]], so that it changes with the rest of the site.`;
    return warning(file, index.positionOf(start), `"${typed}" is typed by hand${differs}.`, hint);
  });
}

/** A fact's value beside a word of its label is that fact. The value alone could be anything, and is left in peace. */
export function* typedFigures(survey: Survey): Problems {
  const { project, texts, facts } = survey;
  const figures = figuresOf(survey);
  const version = JSON.stringify([figures, facts]);
  for (const [file, text] of texts)
    yield* recall(project.memory, `figures ${file}`, [text, version], () =>
      typedIn(file, text, figures, facts),
    );
}
