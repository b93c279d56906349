import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Site } from '../../src/model/site.ts';

const WORDS = 900;

/** Writes articles of 900 words that are the same on every run: headings, prose, a list, a table and links. */
export function writeArticles(folder: string, count: number, site: Site): string[] {
  const text = site.pages.flatMap(({ sections }) => sections.map((section) => section.text)).join(' ');
  const vocabulary = text.match(/\b[a-z]{2,}\b/g) ?? [];
  let seed = 1;
  const next = (): string => vocabulary[(seed = (seed * 48271) % 2147483647) % vocabulary.length] ?? '';
  const words = (length: number): string =>
    Array.from({ length }, next)
      .join(' ')
      .replace(/^./, (first) => first.toUpperCase());
  const paragraph = (): string => `${words(18)}. ${words(14)} **${next()}**. ${words(17)}.`;
  const section = (): string[] => [`## ${words(5)}`, paragraph(), paragraph(), paragraph()];

  mkdirSync(folder, { recursive: true });
  return Array.from({ length: count }, (_, index) => {
    const fields = {
      title: words(7),
      excerpt: `${words(18)}.`,
      author: Object.keys(site.data.authors)[0],
      date: new Date(Date.UTC(2020, 0, 1 + index)).toISOString().slice(0, 10),
      category: ['ai', 'erp', 'development', 'insights'][index % 4],
      tags: [next(), next()],
    };
    const body = [
      ...[1, 2, 3, 4, 5].flatMap(section),
      [1, 2, 3, 4].map(() => `- ${words(9)}`).join('\n'),
      ['| Step | Note |', '| --- | --- |', ...[1, 2, 3].map(() => `| ${words(2)} | ${words(6)} |`)].join(
        '\n',
      ),
      `[${words(3)}](/articles/bench-${(index + 1) % count}).`,
    ].join('\n\n');
    const rest = words(WORDS - (body.match(/\b[A-Za-z]+\b/g) ?? []).length);
    const frontmatter = Object.entries(fields).map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
    const file = join(folder, `bench-${index}.mdx`);
    writeFileSync(file, `---\n${frontmatter.join('\n')}\n---\n\n${body}\n\n${rest}.\n`);
    return file;
  });
}
