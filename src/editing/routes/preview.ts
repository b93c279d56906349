import { Hono } from 'hono';
import { z } from 'zod';
import { blocks } from '../../blocks/index.ts';
import { isError } from '../../load/problems.ts';
import type { Checked } from '../../model/editor/preview.ts';
import type { PageData } from '../../model/page-data.ts';
import { refuse } from '../../server/api/errors.ts';
import { addressShowing, drawPage } from '../preview/draw.ts';
import { withGuessedFix } from '../preview/guessed-fix.ts';
import { locate } from '../preview/locate.ts';
import type { Drawable } from '../preview/reader.ts';
import { specimenOf } from '../preview/specimen.ts';
import { editionOf, standingOf } from '../translations/standing.ts';
import { STILL_PAGE } from './inert.ts';
import { bodyOf, filePath, withTyped, type InChange, type Parts } from './parts.ts';

/** One mistake in a data file can show on every page. */
const MOST_PROBLEMS = 200;

const typed = { file: filePath, text: z.string() };
const words = z.string().max(10_000);
const pressed = z.object({
  words,
  offset: z.number(),
  before: words,
  after: words,
  ids: z.array(words).max(50),
});

/** What a text would look like, and what is wrong with it. Nothing here writes. */
export function previewRoutes({ reader, getAssets }: Parts): Hono<InChange> {
  // The gallery is of use while a page is invalid, too.
  let lastGood: Drawable | undefined;
  /** As a browser with scripts first shows it. */
  const draw = async (drawable: Drawable, page: PageData): Promise<string> =>
    (await drawPage(drawable, page, await getAssets())).replace(/<noscript>[^]*?<\/noscript>/g, '');

  return new Hono<InChange>()
    .post('/check', async (c) => {
      const asked = await bodyOf(c, { ...typed, address: z.string().optional() });
      const source = await withTyped(c.var, asked.file, asked.text);
      const { survey, problems, drawable } = await reader.read(source, await c.var.workspace.base());
      // The standing says that a translation is stale.
      const own = problems.filter(({ file, isStale }) => file === asked.file && !isStale).map(withGuessedFix);
      const others = problems.filter((problem) => problem.file !== asked.file && isError(problem));
      const checked: Checked = {
        problems: [...own, ...others].slice(0, MOST_PROBLEMS),
        standing: standingOf(survey, asked.file),
      };
      if (drawable) {
        lastGood = drawable;
        // A translation of the cards becomes a page once it has a text.
        const isPage = editionOf(asked.file, survey).pages.some(({ file }) => file === asked.file);
        const chosen = asked.address && !isPage ? drawable.pageAt(asked.address) : undefined;
        const page = await (chosen ?? drawable.pageAt(addressShowing(asked.file, survey, drawable.site)));
        checked.page = page && { address: page.address, html: await draw(drawable, page) };
      }
      return c.json(checked);
    })
    .post('/locate', async (c) => {
      const asked = await bodyOf(c, { ...typed, pressed });
      const survey = await reader.survey(await withTyped(c.var, asked.file, asked.text));
      return c.json({ place: locate(survey, asked.file, asked.pressed) });
    })
    .get('/specimen/:name', async (c) => {
      const name = c.req.param('name');
      const { example, size } = blocks.get(name) ?? {};
      if (!example) return refuse(404, 'There is no such block.');
      const drawable = lastGood ?? (await reader.read(await c.var.workspace.source())).drawable;
      if (!drawable) return c.text('The block can be drawn once the errors are mended.');
      const drawn = await drawable.bodyOf(specimenOf(name, example, drawable.site));
      const view = { drawn, isBand: size === 'band' };
      const page = { address: '/', head: { title: name, tags: [] }, layout: 'Alone', view };
      const html = await draw(drawable, page);
      const theme = c.req.query('theme') === 'dark' ? 'dark' : 'light';
      return c.html(html.replace('<html', `<html data-theme="${theme}"`), 200, STILL_PAGE);
    });
}
