import { Hono } from 'hono';
import { searchRequest } from '../../model/answers.ts';
import type { Manifest } from '../../model/manifest.ts';
import { validate } from '../api/body.ts';
import type { Counting } from '../counting/counting.ts';
import { searchSite } from './search.ts';
import { indexOf } from './site-index.ts';
import { searchTranslated } from './translated/search.ts';
import { translationFor } from './translated/translation.ts';

export const searchRoutes = (getManifest: () => Manifest, counting: Counting): Hono =>
  new Hono().get('/api/search', (c) => {
    const { q, untyped } = validate(searchRequest, c.req.query());
    const manifest = getManifest();
    const [index, translation] = [indexOf(manifest), translationFor(c.req.query('language'), manifest)];
    const results = translation ? searchTranslated(q, index, translation) : searchSite(q, index);
    if (untyped === undefined) counting.searched(c, q, results.length > 0);
    return c.json({ results });
  });
