import { factId } from '../../model/fields.ts';
import { defineBlock } from '../define.ts';

export const Fact = defineBlock({
  description: 'A company figure from data/facts.yaml. The same as writing [[id]].',
  size: 'inline',
  props: { id: factId('The id of the fact.') },
  example: 'This site is run by <Fact id="company" />.',
  becomes: ({ id }) => `[[${id}]]`,
});
