import { randomUUID } from 'node:crypto';
import { openDatabase } from '../../src/server/store/database.ts';
import { listEnquiries, listSubscribers } from '../../tests/server/support/records.ts';

export const newAddress = () => `${randomUUID()}@example.com`;

export const toast = (page, text: string) => page.locator('[data-sonner-toast]').filter({ hasText: text });

/** What the test server has on disk for one address. */
export async function storedFor(email: string) {
  const database = await openDatabase('file:test-results/site.db');
  const [enquiries, subscribers] = [await listEnquiries(database), await listSubscribers(database)];
  database.close();
  const theirs = (record) => record.email === email;
  return { enquiries: enquiries.filter(theirs), subscriptions: subscribers.filter(theirs) };
}
