import { propValues } from '../../patch/blocks/props.ts';
import { scanPage, type Block } from '../../patch/blocks/scan.ts';
import { bodyStart } from '../../patch/yaml/frontmatter.ts';

/** The start of a paragraph, a tag, a row or an item, however its lines are wrapped. */
const PART = /(?<=\n\n)[ \t]*\S|^[ \t]*(?:<|\||[-*] |\d+\. )/gm;

function partsOf(text: string): number[] {
  const start = bodyStart(text);
  return [...`\n\n${text.slice(start)}`.matchAll(PART)].map(({ index }) => start + index - 2);
}

/** The props of the same block in the original. None where the two have different numbers of it. */
export function propsInOriginal(translation: string, { name, from }: Block, original: string): unknown {
  const [mine = [], theirs = []] = [translation, original].map((text) =>
    scanPage(text).all.filter((one) => one.name === name),
  );
  const block =
    mine.length === theirs.length ? theirs[mine.findIndex((one) => one.from === from)] : undefined;
  return block && propValues(original, block).value;
}

/** The place in an original that answers to an offset in its translation, whose parts come in the same order. */
export function counterpart(translation: string, offset: number, original: string): number {
  const index = partsOf(translation).findLastIndex((start) => start <= offset);
  const parts = partsOf(original);
  return parts[Math.min(index, parts.length - 1)] ?? 0;
}
