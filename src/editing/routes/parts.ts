import type { Context } from 'hono';
import { z } from 'zod';
import { overlay } from '../../load/sources/overlay.ts';
import type { Source } from '../../load/sources/source.ts';
import type { Person } from '../../model/desk/people.ts';
import type { ClientAssets } from '../../model/page-data.ts';
import { readFields, validate } from '../../server/api/body.ts';
import { contentPath } from '../changes/content-path.ts';
import type { Changes, Workspace } from '../changes/workspace.ts';
import type { Reader } from '../preview/reader.ts';

export interface Parts {
  changes: Changes;
  reader: Reader;
  /** Resolves once the renderer can draw. */
  getAssets(): Promise<ClientAssets>;
}

export interface InChange {
  Variables: { person: Person; workspace: Workspace };
}

export const filePath = z.string().transform(contentPath);

export const bytes = z.base64().transform((encoded) => Buffer.from(encoded, 'base64'));

export const bodyOf = async <Shape extends z.ZodRawShape>(
  c: Context,
  shape: Shape,
): Promise<z.output<z.ZodObject<Shape>>> => validate(z.object(shape), await readFields(c));

export const withTyped = async (
  { workspace }: InChange['Variables'],
  file: string,
  text: string,
): Promise<Source> => overlay(await workspace.source(), { [file]: text });

export const askedFile = (c: Context): string => contentPath(c.req.query('file') ?? '');
