import { readFileSync } from 'node:fs';
import { Script } from 'node:vm';
import { expect, test } from 'vitest';
import { compactScript } from '../../src/web/app/render/compact-script.ts';

const lines = readFileSync('src/web/app/boot.js', 'utf8').split(/\r?\n/);

test('the boot script is the same bytes whatever its line ends', () => {
  const script = compactScript(lines.join('\n'));
  expect(script).toContain('localStorage');
  expect(script).not.toMatch(/\r|^\s|^\/\//m);
  expect(() => new Script(script)).not.toThrow();
  for (const end of ['\r\n', '\r', '\r\r\n']) expect(compactScript(`\uFEFF${lines.join(end)}`)).toBe(script);
});
