import { Hono } from 'hono';
import { searchRequest } from '../../model/answers.ts';
import { validate } from '../api/body.ts';
import { searchSite } from './search.ts';
import type { SiteIndex } from './site-index.ts';

export const searchRoutes = (getIndex: () => SiteIndex): Hono =>
  new Hono().get('/api/search', (c) =>
    c.json({ results: searchSite(validate(searchRequest, c.req.query()).q, getIndex()) }),
  );
