import { z } from 'zod';
import type { BlockDefinition, OwnWords } from '../../blocks/define.ts';
import { innermost, isFreeText, type Schema } from './fields/schemas.ts';

function isWords(wrapped: Schema): boolean {
  const schema = innermost(wrapped);
  return schema instanceof z.ZodArray ? isWords(schema.element) : isFreeText(schema);
}

export function ownWords(block: BlockDefinition, props: Record<string, unknown>): OwnWords {
  if (block.reads?.as === 'nothing') return {};
  if (block.reads?.own) return block.reads.own(props);
  const [title, label, ...rest] = Object.entries(block.props.shape)
    .filter(([, schema]) => isWords(schema))
    .map(([name]) => [props[name] ?? []].flat().join(', ') || undefined);
  return { title, label, figure: rest.filter(Boolean).join(' · ') || undefined };
}
