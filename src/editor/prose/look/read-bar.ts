import type { EditorState } from '@codemirror/state';
import { isRecord } from '../../../common/values.ts';
import type { JsonSchema } from '../../../model/fields.ts';
import { propValues } from '../../../patch/blocks/props.ts';
import type { Block } from '../../../patch/blocks/scan.ts';
import { fieldsOf, isFreeText, itemOf, optionsOf } from '../../forms/schema.ts';
import { inWords, setting } from '../page.ts';
import { element } from './dom.ts';

function textsIn(value: unknown, schema: JsonSchema = {}): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => textsIn(item, itemOf(schema)));
  if (!isRecord(value)) return isFreeText(schema) || schema.type === 'array' ? [String(value)] : [];
  const fields = Object.assign({}, ...[schema, ...optionsOf(schema)].map(fieldsOf));
  return Object.entries(value).flatMap(([name, inner]) => textsIn(inner, fields[name]));
}

/** A bar in a text that is only read. With no dialog behind it, it shows all the words of its props. */
export function readBar(state: EditorState, tag: string, block: Block, isChip: boolean): HTMLElement {
  const texts = textsIn(propValues(tag, block).value, state.facet(setting).rules.get(block.name)?.props);
  return element(
    'span',
    { class: isChip ? 'read-chip' : 'read-bar' },
    element('span', { class: 'block-name' }, inWords(block.name)),
    ...texts.map((text) => element('span', {}, ` ${text}`)),
  );
}
