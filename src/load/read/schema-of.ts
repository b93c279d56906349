import type { z } from 'zod';
import { originalOf } from '../../common/languages.ts';
import { collectionOf, formIdOf } from './layout.ts';
import { collections } from '../../model/collections/index.ts';
import { dataFiles } from '../../model/data/index.ts';
import { formFile } from '../../model/forms/definition.ts';

/** A translation has its original's. None for a file that the site does not read as a page, a form or data. */
export function schemaOf(asked: string): z.ZodType | undefined {
  const file = originalOf(asked);
  const collection = collectionOf(file);
  if (collection) return collections[collection].schema;
  if (formIdOf(file)) return formFile;
  return Object.values(dataFiles).find(({ path }) => file === `content/${path}`)?.schema;
}
