import { Hono } from 'hono';
import { z } from 'zod';
import { translationFile } from '../../common/languages.ts';
import { changesSince } from '../../load/translations/changes.ts';
import type { Original } from '../../model/editor/files.ts';
import { refuse } from '../../server/api/errors.ts';
import { originalFor } from '../translations/original.ts';
import { planTranslation } from '../translations/plan.ts';
import { translationIn } from '../translations/standing.ts';
import { askedFile, bodyOf, filePath, withTyped, type InChange, type Parts } from './parts.ts';

/** Starting a translation, and what its writer needs to know of the original. */
export const translationRoutes = ({ reader, changes }: Parts): Hono<InChange> =>
  new Hono<InChange>()
    .post('/translate', async (c) => {
      const asked = await bodyOf(c, { file: filePath, language: z.string().regex(/^[a-z]{2,3}$/) });
      const file = translationFile(asked.file, asked.language);
      await c.var.workspace.edit(c.var.person, async (source) => {
        // A second press, or a colleague's, opens the one that is there.
        if (source.stat(file)) return {};
        const wanted = { original: asked.file, language: asked.language };
        return planTranslation(await reader.survey(source), wanted).writes;
      });
      return c.json({ file });
    })
    .get('/original', async (c) => {
      const survey = await reader.survey(await c.var.workspace.source());
      const original: Original = originalFor(askedFile(c), survey) ?? refuse(404, 'This has no original.');
      return c.json(original);
    })
    .post('/original/changes', async (c) => {
      const { file, text } = await bodyOf(c, { file: filePath, text: z.string() });
      const translation = translationIn(await reader.survey(await withTyped(c.var, file, text)), file);
      const commit = (await c.var.workspace.base())?.commit;
      return c.json({ lines: translation && (await changesSince(changes.repository, translation, commit)) });
    });
