import type { Fault } from '../located.ts';
import { LineIndex, replace } from '../positions.ts';

/** A body being mended in memory. Each patch keeps the length and the line breaks, so positions stay true. */
export class BodyDraft {
  readonly source: string;
  readonly index: LineIndex;
  readonly faults: Fault[] = [];
  /** The offsets of tags whose props were blanked, so that none is reported as missing. */
  readonly blankedTags = new Set<number>();
  /** False once a tag has been taken out, after which nothing is known about what sits inside what. */
  nestingIsKnown = true;
  /** None until the first patch, which most bodies never need. */
  #patched: string[] | undefined;

  constructor(source: string) {
    this.source = source;
    this.index = new LineIndex(source);
  }

  get text(): string {
    return this.#patched?.join('') ?? this.source;
  }

  get #characters(): string[] {
    return (this.#patched ??= this.source.split(''));
  }

  lineOf(offset: number): number {
    return this.index.positionOf(offset).line;
  }

  /** `fix` gives the text that stands at the offset, and what should. */
  fault(offset: number, message: string, hint: string, fix?: [typed: string, corrected: string]): void {
    const at = this.index.positionOf(offset);
    this.faults.push({ at, message, hint, fix: fix && replace({ at, raw: fix[0] }, fix[1]) });
  }

  overwrite(offset: number, text: string): void {
    for (let step = 0; step < text.length; step++) this.#characters[offset + step] = text.charAt(step);
  }

  blank(start: number, end: number, filler = ' '): void {
    this.overwrite(start, this.source.slice(start, end).replace(/[^\n]/g, filler));
  }

  /** Turns the > at this offset into />. Only at the end of a line does that make the text longer. */
  selfClose(offset: number): void {
    const canOverwrite = /[\p{L}\p{N} ]/u.test(this.#characters[offset + 1] ?? '');
    if (canOverwrite) this.overwrite(offset, '/>');
    else this.#characters[offset] = '/>';
  }
}
