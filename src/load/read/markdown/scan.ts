import type { BodyDraft } from '../mdx-faults/draft.ts';
import { blockLike } from '../mdx-faults/html.ts';
import { codeIn } from '../mdx-faults/scan.ts';
import { pairTags, readTag, type Tag } from '../mdx-faults/tags.ts';
import { BLOCK_TAG } from './block-marks.ts';

const MARKS = new RegExp(
  String.raw`\\[^\n]|<!--[^]*?-->|\{\s*/\*[^]*?\*/\s*\}|(?<note>\{\s*/\*)|(?<tag>${BLOCK_TAG})|</(?<closes>[A-Z]\w+)>`,
  'g',
);

/** Only a block or a comment can keep a .md page from parsing. Reports their faults, and gives the tags. */
export function scanBlocks(draft: BodyDraft): Tag[] {
  const inCode = codeIn(draft.source);
  const prose = draft.source.replace(/[<{]/g, (sign, index: number) => (inCode[index] ? ' ' : sign));
  const tags: Tag[] = [];
  for (const { index, groups: { note, tag, closes } = {} } of prose.matchAll(MARKS)) {
    if (index < (tags.at(-1)?.end ?? 0)) continue;
    if (note) {
      draft.fault(index, 'This comment never ends.', 'End it with */}');
      draft.overwrite(index, '(');
    }
    const found = (tag || (closes && blockLike(closes))) && readTag(draft, index);
    if (found) tags.push(found);
  }
  pairTags(draft, tags);
  return tags;
}
