import type { RootContent } from 'mdast';
import type { LineIndex } from '../positions.ts';

/** No file can hold this character, and no entity stands for it. */
export const HOLE = '\0';

/** A node's children as one text for the HTML parser, with a hole for each that is not HTML. */
export class HtmlSource {
  text = '';
  /** The node that each hole stands for, by its index in the text. */
  readonly holes = new Map<number, RootContent>();
  /** Where each line of HTML starts, in this text and in the body. */
  readonly #lines: { index: number; offset: number }[] = [];

  constructor(children: RootContent[], body: LineIndex) {
    for (const child of children) {
      if (child.type !== 'html' || !child.position) {
        this.holes.set(this.text.length, child);
        this.text += HOLE;
        continue;
      }
      const { start, end } = child.position;
      const lines = child.value.split('\n');
      lines.forEach((line, count) => {
        // A line has lost the marks of the list or quotation that it is in, so it is measured from its end.
        const isLast = count === lines.length - 1;
        const lineEnd = body.offsetOf(isLast ? end : { line: start.line + count + 1, column: 0 });
        this.#lines.push({ index: this.text.length, offset: Math.max(lineEnd - line.length, 0) });
        this.text += isLast ? line : `${line}\n`;
      });
    }
  }

  /** The offset in the body of an index in the text. */
  offsetOf(wanted: number): number {
    const line = this.#lines.findLast(({ index }) => index <= wanted);
    return line ? line.offset + wanted - line.index : 0;
  }
}
