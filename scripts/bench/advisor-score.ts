import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import type { Answer } from '../../src/schema/answers.ts';
import { addressOf } from '../../src/server/search/site-index.ts';

/** Each question, with the pages that answer it. */
export type Labels = Record<string, string[]>;

export const questions = parse(
  readFileSync(new URL('advisor-questions.yaml', import.meta.url), 'utf8'),
) as Record<'tuning' | 'setAside', Labels>;

/** Right means a labelled page among the sources, or no source when none is labelled. */
export const isRight = (pages: string[], sources: Answer['sources']): boolean =>
  pages.length === 0 ? sources.length === 0 : sources.some((source) => pages.includes(addressOf(source)));
