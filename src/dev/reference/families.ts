import type { BlockDefinition } from '../../blocks/define.ts';
import { blocks } from '../../blocks/index.ts';
import { fieldRows, type FieldRow } from './field-rows.ts';

export interface DescribedBlock {
  name: string;
  description: string;
  props: FieldRow[];
}

/** A block that has an example, with the blocks that live only inside it. */
export interface Family extends DescribedBlock {
  size: BlockDefinition['size'];
  usage: string;
  example: string;
  parts: DescribedBlock[];
}

const PLACES: Record<BlockDefinition['size'], string> = {
  band: 'Spans the page, outside any other block.',
  block: 'Goes on lines of its own.',
  inline: 'Fits in a sentence.',
  shell: '',
};

const described = ([name, { description, props }]: [string, BlockDefinition]): DescribedBlock => ({
  name,
  description,
  props: fieldRows(props),
});

function contents({ holds }: BlockDefinition): string {
  if (typeof holds !== 'string') return `Holds only ${holds.join(', ')}.`;
  return { nothing: '', words: 'Holds a few words.', content: 'Holds text and other blocks.' }[holds];
}

export function blockFamilies(): Family[] {
  const families = [...blocks].flatMap(([name, block]) => {
    const { size, holds, example } = block;
    if (!example) return [];
    const held = typeof holds === 'string' ? [] : holds;
    const parts = held.flatMap((wanted) =>
      [...blocks].filter(([part, { example }]) => part === wanted && !example),
    );
    const usage = `${PLACES[size]} ${contents(block)}`.trim();
    return [{ ...described([name, block]), size, usage, example, parts: parts.map(described) }];
  });
  return families.sort((a, b) => a.name.localeCompare(b.name, 'en'));
}
