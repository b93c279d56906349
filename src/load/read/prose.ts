import { FACT_MARK } from '../../model/facts.ts';
import { brief, type Wording } from '../problems.ts';
import { suggest } from '../suggest.ts';
import { report, warn, type Findings } from './located.ts';
import { partOf, replace, type Written } from './positions.ts';

interface Slip {
  pattern: RegExp;
  /** True for a slip that can well be deliberate. */
  isDoubtful?: true;
  /** `labels` are the link and footnote definitions in the file. */
  explain(groups: string[], labels: string[]): Wording & { corrected?: string };
}

const TARGET = String.raw`(?:\.{0,2}\/|#|https?:|www\.|mailto:|tel:)`;

const AFTER_WORDS = String.raw`(?<=[^\\]\]\(|^\]\()`;
/** As a browser names a second download: shelf (1).png. */
const BRACKETED_NAME = String.raw`(?=[^\n]{0,300} )[^()<>"\n]{0,200}(?:\([^()<>"\n]{0,50}\)[^()<>"\n]{0,100}){1,3}\.\w{2,4}`;

const spaceInTarget: Slip['explain'] = ([target = '']) => ({
  message: `The space in "${brief(target)}" stops this from being a link or picture.`,
  hint: `Put the address between < and >: (<${target.trim()}>)`,
  corrected: `<${target.trim()}>`,
});

/** Markdown that has gone wrong is not an error to the parser: it shows on the page, brackets and all. */
const SLIPS: Slip[] = [
  {
    // Numbers, as in [1][2], cite sources.
    pattern: /(?:^|(?<![\w\]\\])\[(?![\d\s,–-]+\])([^[\]\n]{0,200}))(?<!\\)\]\[([^[\]\n]{0,100})\]/g,
    explain: ([words = '', typed], labels) => {
      const label = typed || words;
      const otherwise = `Write it as [${words || 'the words'}](/address), or add a line "[${label}]: /address".`;
      const message = `This link points to [${label}], which is not defined.`;
      return { message, hint: suggest(label, labels, otherwise) };
    },
  },
  {
    pattern: /(?<!\\)\[\^([^\s\]]{1,100})\]/g,
    explain: ([label]) => ({
      message: `The footnote [^${label}] has no text.`,
      hint: `Add a line "[^${label}]: The note." below the paragraph.`,
    }),
  },
  {
    pattern: new RegExp(
      String.raw`${AFTER_WORDS}(?=[^)\n]{0,300} )(${TARGET}[^()<>"\n]{1,300}|[^()<>"\n]{1,300}\.\w{3,4})(?=\))`,
      'g',
    ),
    explain: spaceInTarget,
  },
  {
    pattern: new RegExp(String.raw`${AFTER_WORDS}(?=${TARGET})(${BRACKETED_NAME})(?=\))`, 'g'),
    explain: spaceInTarget,
  },
  {
    pattern: new RegExp(String.raw`${AFTER_WORDS}(?!${TARGET})(${BRACKETED_NAME})(?=\))`, 'g'),
    isDoubtful: true,
    explain: spaceInTarget,
  },
  {
    pattern: new RegExp(
      String.raw`(?<!\\)\]\((?!${BRACKETED_NAME}\))(${TARGET}[^\s()]{0,300})(?![^\s()]|[^()<>"\n]{0,300}\))`,
      'g',
    ),
    explain: ([target]) => ({
      message: 'This link has no closing bracket.',
      hint: `Write it as [the words](${target}).`,
    }),
  },
  {
    pattern: new RegExp(String.raw`(?<!\\)\] +\((?=${TARGET}|$)`, 'g'),
    explain: () => ({
      message: 'The space between ] and ( stops this from being a link.',
      hint: 'Remove the space: [the words](/address)',
    }),
  },
  {
    pattern: new RegExp(String.raw`\(([^()\n]{1,200})\)\[(${TARGET}[^\s\]]{0,300})\]`, 'g'),
    explain: ([words, target]) => ({
      message: 'The brackets of this link are the wrong way round.',
      hint: `Write: [${words}](${target})`,
      corrected: `[${words}](${target})`,
    }),
  },
];

/** Checks one run of plain text, as it was typed. In a .md page, only a picture that fails to show is an error. */
export function checkProse(
  written: Written,
  labels: string[],
  findings: Findings,
  isMarkdown: boolean,
): void {
  const unspaced = written.at.column === 1 && /^#{2,6}(?=\p{L})/u.exec(written.raw)?.[0];
  if (unspaced) {
    const hint = `Put a space after the ${unspaced}.`;
    const fix = replace(partOf(written, 0, unspaced.length), `${unspaced} `);
    warn(findings, { at: written.at, message: 'This shows as text, not as a heading.', hint, fix });
  }
  if (!written.raw.includes(']')) return;
  const text = written.raw.replace(FACT_MARK, (mark) => 'x'.repeat(mark.length));
  for (const { pattern, isDoubtful, explain } of SLIPS) {
    for (const match of text.matchAll(pattern)) {
      const place = partOf(written, match.index, match[0].length);
      const { corrected, ...wording } = explain(match.slice(1), labels);
      const isWhole = place.raw === match[0];
      const isPicture = /(?<!\\)!\[[^[\]]*\]\($/.test(text.slice(0, match.index).slice(-500));
      (isDoubtful || (isMarkdown && !isPicture) ? warn : report)(findings, {
        at: place.at,
        ...wording,
        fix: corrected && isWhole ? replace(place, corrected) : undefined,
      });
    }
  }
}
