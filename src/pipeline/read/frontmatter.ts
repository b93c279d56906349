import matter from 'gray-matter';
import { error, FILE_START } from '../problems.ts';
import type { Findings, Located } from './located.ts';
import { readYaml } from './yaml.ts';

export interface SplitFile {
  fields: Located | undefined;
  /** With blank lines in place of the frontmatter, so that positions in it are positions in the file. */
  body: string;
}

export function splitFrontmatter(source: string, findings: Findings): SplitFile {
  if (!/^---\n([\s\S]*\n)?---(\n|$)/.test(source)) {
    const hint = 'Put a line of three hyphens (---) above and below the fields.';
    findings.problems.push(
      error(findings.file, FILE_START, 'The file does not start with its fields.', hint),
    );
    return { fields: undefined, body: source };
  }
  let fields: Located | undefined = { kind: 'empty', at: FILE_START };
  const yaml = (text: string): object => {
    fields = readYaml(text, findings);
    return {};
  };
  const { content } = matter(source, { engines: { yaml } });
  const linesAbove = source.slice(0, source.length - content.length).split('\n').length - 1;
  return { fields, body: '\n'.repeat(linesAbove) + content };
}
