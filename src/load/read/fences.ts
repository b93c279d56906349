// The --- lines round the fields, as writers and their tools get them wrong.
import { brief } from '../problems.ts';
import { report, type Findings } from './located.ts';

/** The file from its opening --- on, or else its body alone, with the number of lines that stood above that. */
interface Mended {
  text: string;
  above: number;
  hasFields: boolean;
}

const OPENING = /^\s*---\s*(ya?ml\s*)?$/i;
const CLOSING = /^---\s*$/;
/** What a word processor, another tool or a slip makes of three hyphens. */
const NEAR_FENCE = /^ ?([-–—−]+|\+{3}|\.{3}|_{3}|- - -)\s*$/;
const FIELD = /^["']?[A-Za-z][\w-]*( \w+)?["']? *:/;
const isProse = (line: string): boolean => /^([^\s#\]}-]|#{2,} )/.test(line) && !FIELD.test(line);

/** The index of the line that ends the fields, and whether it is a proper fence. */
function findEnd(lines: string[], start: number): { end: number; closed: boolean } {
  const after = (test: (line: string, index: number) => boolean): number => {
    const index = lines.findIndex((line, at) => at > start && test(line, at));
    return index < 0 ? lines.length : index;
  };
  const fence = after((line) => NEAR_FENCE.test(line) && line.trim() !== '-');
  // A rule further down the page must not pass for the missing fence.
  const gap = after((line, index) => !line.trim() && isProse(lines[index + 1] ?? ''));
  const lastField = lines.slice(0, fence).findLast((line) => /^\S/.test(line)) ?? '';
  if (gap < fence && (fence === lines.length || !FIELD.test(lastField))) return { end: gap, closed: false };
  if (fence < lines.length) return { end: fence, closed: CLOSING.test(lines[fence] ?? '') };
  return { end: after((line) => !line.trim() || isProse(line)), closed: false };
}

/** Reports what is wrong with the fences, and puts exact ones in their place. */
export function mendFences(source: string, findings: Findings): Mended {
  const lines = source.split('\n');
  const first = lines.findIndex((line) => line.trim());
  const opening = lines[first] ?? '';
  const complain = (index: number, message: string, hint: string): void =>
    report(findings, { at: { line: Math.max(index, 0) + 1, column: 1 }, message, hint });
  const withoutFields = (above: number, message: string, hint: string): Mended => {
    complain(first, message, hint);
    return { text: lines.slice(above).join('\n'), above, hasFields: false };
  };

  if (/^\s*```/.test(opening) && OPENING.test(lines[first + 1] ?? '')) {
    const hint = 'Delete it, and the one at the end of the file.';
    return withoutFields(lines.length, 'This line of ``` came along with pasted text.', hint);
  }
  const indentedEnd = /^\s+---\s*$/.test(opening) ? lines.indexOf(opening, first + 1) : -1;
  if (indentedEnd > 0 && !lines.slice(first, indentedEnd).some((line) => /^\S/.test(line))) {
    const hint = `Move lines ${first + 1} to ${indentedEnd + 1} to the left edge: select them and press Shift+Tab.`;
    return withoutFields(indentedEnd + 1, 'The fields and their --- lines are indented.', hint);
  }

  let start = first;
  if (!OPENING.test(opening)) {
    if (/^(---\s*\w+|\+{3})\s*$/.test(opening)) {
      const hint = 'Start with a line of only three hyphens (---), and write each field as "name: value".';
      const message = `The fields must be YAML, and "${brief(opening)}" asks for another language.`;
      return withoutFields(findEnd(lines, first).end + 1, message, hint);
    }
    if (!NEAR_FENCE.test(opening) && !FIELD.test(opening)) {
      const hint =
        'Start the file with a line of three hyphens (---), the fields such as "title: …", and another ---.';
      return withoutFields(0, 'The opening --- and the fields are missing from the top of this file.', hint);
    }
    complain(
      first,
      'The opening --- above the fields is missing.',
      'Make the first line exactly three hyphens: ---',
    );
    if (FIELD.test(opening)) start = first - 1;
  }

  const { end, closed } = findEnd(lines, start);
  if (!closed) {
    const hint = `Put a line of exactly three hyphens (---) after the last field, on line ${end + 1}.`;
    const isMistyped = Boolean(lines[end]?.trim());
    complain(isMistyped ? end : first, 'The closing --- below the fields is missing.', hint);
  }

  const fieldLines = lines.slice(start + 1, end).map((line) => line.replace(/^---/, ' --'));
  return {
    text: ['---', ...fieldLines, '---', ...lines.slice(end + 1)].join('\n'),
    above: start,
    hasFields: true,
  };
}
