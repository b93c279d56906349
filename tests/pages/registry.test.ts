import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { iconShape } from '../../src/pipeline/icons.ts';
import { codeRoot } from '../../src/pipeline/project.ts';
import { blocks } from '../../src/schema/blocks/index.ts';

test('each block has a component file of its name, and each component file a schema', () => {
  const components = readdirSync(join(codeRoot, 'src/blocks')).filter((file) => file.endsWith('.tsx'));
  const drawn = [...blocks].filter(([name, { size }]) => size !== 'shell' && name !== 'Fact');
  expect(components.sort()).toEqual(drawn.map(([name]) => `${name}.tsx`).sort());
});

test.each([
  ['home', 'house'],
  ['bar-chart-3', 'chart-column'],
  ['arrow-down-az', 'arrow-down-a-z'],
])('the old icon name %s draws %s', async (old, current) => {
  expect(await iconShape(old)).toEqual(await iconShape(current));
});
