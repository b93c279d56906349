import { Hono } from 'hono';
import { z } from 'zod';
import { subscriberQuery, type SubscriberLine, type SubscriberPage } from '../../model/desk/inbox.ts';
import type { Manifest } from '../../model/manifest.ts';
import { readFields, validate } from '../api/body.ts';
import { exportSubscribers } from '../leads/export.ts';
import { containing, textColumns, type Store } from '../store/sql.ts';
import { eachSubscriber } from '../store/subscribers.ts';
import { csvReply } from './csv-reply.ts';

const PAGE_SIZE = 50;

/** The latest to join come first. */
async function subscriberPage(store: Store, search: string, before?: number): Promise<SubscriberPage> {
  const rows = await store.read<SubscriberLine & { number: number }>({
    sql: `SELECT rowid AS number, subscribed_at AS subscribedAt, unsubscribed_at AS unsubscribedAt,
            ${textColumns('email', 'page', 'language', 'utmCampaign')}
          FROM subscribers WHERE rowid < ? AND subscribers.email LIKE ? ESCAPE '\\' ORDER BY rowid DESC LIMIT ?`,
    args: [before ?? Number.MAX_SAFE_INTEGER, containing(search.trim().toLowerCase()), PAGE_SIZE + 1],
  });
  const [count] = await store.read<{ current: number }>(
    'SELECT count(*) AS current FROM subscribers WHERE unsubscribed_at IS NULL',
  );
  return {
    subscribers: rows.slice(0, PAGE_SIZE),
    next: rows.length > PAGE_SIZE ? rows[PAGE_SIZE - 1]?.number : undefined,
    current: count?.current ?? 0,
  };
}

export const subscriberRoutes = (store: Store, getManifest: () => Manifest, getApiUrl: () => string): Hono =>
  new Hono()
    .get('/subscribers', async (c) => {
      const { q, before } = validate(subscriberQuery, c.req.query());
      return c.json(await subscriberPage(store, q, before));
    })
    .get('/subscribers/export', (c) => {
      const lines = exportSubscribers(eachSubscriber(store), getApiUrl(), 'csv');
      return csvReply(c, 'subscribers', lines, getManifest().data.company.timeZone);
    })
    .post('/subscribers/remove', async (c) => {
      const { email } = validate(z.object({ email: z.string() }), await readFields(c));
      await store.write({ sql: 'DELETE FROM subscribers WHERE email = ?', args: [email.toLowerCase()] });
      return c.json({});
    });
