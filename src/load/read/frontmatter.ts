import matter from 'gray-matter';
import { FILE_START } from '../problems.ts';
import { mendFences } from './fences.ts';
import { UNREADABLE, type Findings, type Located } from './located.ts';
import { advance } from './positions.ts';
import { readYaml } from './yaml/parse.ts';

interface SplitFile {
  fields: Located;
  /** With blank lines in place of the frontmatter, so that positions in it are positions in the file. */
  body: string;
}

export function splitFrontmatter(source: string, findings: Findings): SplitFile {
  const { text, above, hasFields } = mendFences(source, findings);
  if (!hasFields) return { fields: UNREADABLE, body: '\n'.repeat(above) + text };

  // The first line is a bare ---, so gray-matter never takes its JavaScript engine. Given options, it caches nothing.
  const yaml = (fields: string): Located => readYaml('\n'.repeat(above + 1) + fields.slice(1), findings);
  const split = matter(text, { engines: { yaml } });
  // Where there are only comments, it calls no engine and gives {}.
  const fields = { kind: 'empty', raw: '', ...split.data } as Located;
  // A missing field is reported at the fence. A text keeps its place, because a fix is written there.
  if (fields.kind === 'map' || fields.kind === 'empty')
    fields.at = advance(FILE_START, /^\s*\n/.exec(source)?.[0] ?? '');
  return { fields, body: '\n'.repeat(above + 1 + split.matter.split('\n').length) + split.content };
}
