import { Hono } from 'hono';
import { z } from 'zod';
import { originalOf } from '../../common/languages.ts';
import { findListed } from '../../common/listed-files.ts';
import { IMAGE_FILE } from '../../load/read/layout.ts';
import type { Source } from '../../load/sources/source.ts';
import type { OpenedFile } from '../../model/editor/files.ts';
import { jsonSchemaOf } from '../../model/fields.ts';
import { refuse } from '../../server/api/errors.ts';
import { isRemovable, planRemoval, planRename } from '../addresses.ts';
import { catalogOf, categoriesOf, listFiles } from '../catalog.ts';
import { readText, saveText } from '../changes/texts.ts';
import type { Writes } from '../changes/workspace.ts';
import { importDocument } from '../import/document.ts';
import { saveDownload } from '../import/download.ts';
import { savePicture } from '../import/picture.ts';
import { planNew } from '../new-page.ts';
import { schemaOf } from '../../load/read/schema-of.ts';
import { isTranslatable, originalFor } from '../translations/original.ts';
import { sendInert } from './inert.ts';
import { askedFile, bodyOf, bytes, filePath, type InChange, type Parts } from './parts.ts';

const MOST_UNANSWERED = 20;

const file = filePath;
const upload = { file, name: z.string().max(255), bytes };

/** Saves what a plan writes, and gives the rest of it. */
async function carryOut<Plan extends { writes: Writes }>(
  { workspace, person }: InChange['Variables'],
  plan: (source: Source) => Promise<Plan>,
): Promise<Omit<Plan, 'writes'>> {
  let result = {};
  await workspace.edit(person, async (source) => {
    const { writes, ...rest } = await plan(source);
    result = rest;
    return writes;
  });
  return result as Omit<Plan, 'writes'>;
}

/** Reading and writing the files of one change. */
export const fileRoutes = ({ reader }: Parts): Hono<InChange> =>
  new Hono<InChange>()
    .get('/catalog', async (c) => c.json(catalogOf(await reader.survey(await c.var.workspace.source()))))
    .get('/file', async (c) => {
      const asked = askedFile(c);
      const source = await c.var.workspace.source();
      const survey = await reader.survey(source);
      const schema = schemaOf(asked) ?? refuse(404, 'The editor opens pages, forms and data files.');
      const listed = findListed(listFiles(survey), asked);
      // An optional data file is listed before it exists.
      const text = readText(source, asked) ?? (listed ? '' : null);
      const opened: OpenedFile = {
        file: asked,
        title: asked,
        group: '',
        ...listed,
        text,
        schema: jsonSchemaOf(schema),
        categories: categoriesOf(asked, survey),
        isRemovable: isRemovable(asked, survey),
        isTranslatable: isTranslatable(originalOf(asked), survey),
        original: originalFor(asked, survey),
      };
      return c.json(opened);
    })
    .get('/text', async (c) =>
      c.json({ text: readText(await c.var.workspace.source(), askedFile(c)) ?? null }),
    )
    .get('/picture', async (c) => {
      const asked = askedFile(c);
      const picture = IMAGE_FILE.test(asked) && (await c.var.workspace.source()).read(asked);
      return sendInert(c, asked, picture || refuse(404, 'There is no such picture.'));
    })
    .post('/save', async (c) => {
      const text = z.string();
      const unanswered = z.array(text).max(MOST_UNANSWERED).optional();
      const request = await bodyOf(c, { file, text, base: text, unanswered });
      if (!schemaOf(request.file)) refuse(400, 'The editor saves pages, forms and data files.');
      return c.json(await saveText(c.var.workspace, c.var.person, request));
    })
    .post('/new', async (c) => {
      const words = z.string().max(300);
      const page = await bodyOf(c, {
        kind: words,
        title: words,
        name: words.optional(),
        draft: bytes.optional(),
      });
      return c.json(await carryOut(c.var, (source) => planNew(reader.projectOf(source), page)));
    })
    .post('/rename', async (c) => {
      const asked = await bodyOf(c, { file, name: z.string().max(300) });
      const plan = async (source: Source) => planRename(await reader.survey(source), asked.file, asked.name);
      return c.json(await carryOut(c.var, plan));
    })
    .post('/remove', async (c) => {
      const asked = await bodyOf(c, { file, leadsTo: z.string().optional() });
      await c.var.workspace.edit(c.var.person, async (source) =>
        planRemoval(await reader.survey(source), asked.file, asked.leadsTo),
      );
      return c.json({});
    })
    .post('/upload/picture', async (c) => {
      const { file, ...picture } = await bodyOf(c, upload);
      return c.json(await carryOut(c.var, async (source) => savePicture(picture, { file, source })));
    })
    .post('/upload/download', async (c) => {
      const { file, ...download } = await bodyOf(c, upload);
      return c.json(await carryOut(c.var, async (source) => saveDownload(download, { file, source })));
    })
    .post('/upload/document', async (c) => {
      const asked = await bodyOf(c, { file, bytes: bytes.optional(), html: z.string().default('') });
      const plan = (source: Source) =>
        importDocument(asked.bytes ?? asked.html, { file: asked.file, source });
      return c.json(await carryOut(c.var, plan));
    });
