import { oneLine } from '../../../common/one-line.ts';
import { fill } from '../../../common/fill.ts';
import type { Answer } from '../../../model/answers.ts';
import type { RepliesData } from '../../../model/views/shell.ts';
import { carry, LONGEST_MESSAGE, preferFormOnPage } from '../forms/carry.ts';

export interface Turn {
  question: string;
  answer?: Answer;
}

const LONGEST_GIST = 200;

/** Enough for the team to know what the visitor was told. It ends between words, so that no figure is cut. */
function gistOf({ reply, sources }: Answer, { from }: RepliesData): string {
  const credit = fill(from, { source: sources[0]?.title ?? '' });
  const text = oneLine(reply.replace(`${credit}\n`, () => `${credit}: `));
  return text.length > LONGEST_GIST ? `${text.slice(0, LONGEST_GIST).replace(/ \S*$/, '')}…` : text;
}

/** When it is too long for the form, the answers give way. */
function summaryOf(turns: Turn[], replies: RepliesData): string {
  const { carried } = replies;
  const asked = ({ question }: Turn): string => fill(carried.question, { question: oneLine(question) });
  const answered = ({ answer }: Turn): string[] =>
    answer?.reply && !answer.error ? [fill(carried.answer, { answer: gistOf(answer, replies) })] : [];
  const whole = [carried.title, ...turns.flatMap((turn) => [asked(turn), ...answered(turn)])].join('\n');
  return whole.length <= LONGEST_MESSAGE ? whole : [carried.title, ...turns.map(asked)].join('\n');
}

/** For a click on "Ask the team". Each conversation has its own `name`, so a new one leaves the last in the form. */
export function askTeam(
  click: { preventDefault(): void },
  name: string,
  turns: Turn[],
  replies: RepliesData,
): void {
  carry(name, summaryOf(turns, replies), replies.messageField);
  preferFormOnPage(click);
}
