import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { iconShape } from '../../src/build/pictures/icons.ts';
import { codeRoot } from '../../src/load/project.ts';
import { blocks } from '../../src/blocks/index.ts';

test('each block has a component file of its name', () => {
  const components = readdirSync(join(codeRoot, 'src/blocks'), { recursive: true }).map((file) =>
    basename(file),
  );
  const drawn = [...blocks].filter(([name, { size }]) => size !== 'shell' && name !== 'Fact');
  expect(components).toEqual(expect.arrayContaining(drawn.map(([name]) => `${name}.tsx`)));
});

test.each([
  ['home', 'house'],
  ['bar-chart-3', 'chart-column'],
  ['arrow-down-az', 'arrow-down-a-z'],
])('the old icon name %s draws %s', async (old, current) => {
  expect(await iconShape(old)).toEqual(await iconShape(current));
});
