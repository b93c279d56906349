import { randomUUID } from 'node:crypto';
import {
  copyFileSync,
  existsSync,
  readFileSync,
  renameSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { sendNext } from '../../src/server/outbox/send-next.ts';
import { openDatabase } from '../../src/server/store/database.ts';
import { listEnquiries } from './support/records.ts';
import { startAirtable } from './support/airtable.ts';
import { eventually, startApi } from './support/backend.ts';
import { damagePageWith, filledDatabase, holdLock } from './support/database.ts';
import { enquiry, temporaryFolder } from './support/site.ts';

const send = async (api, message) =>
  (await api.post('/api/contact', enquiry({ id: randomUUID(), message }))).status;
const health = async (api) => (await fetch(`${api.url}/api/health`)).status;

/** What a start would find if it had only this one file. */
async function messagesIn(file) {
  const copy = path.join(temporaryFolder(), 'copy.db');
  copyFileSync(file, copy);
  const database = await openDatabase(`file:${copy}`);
  onTestFinished(database.close);
  return (await listEnquiries(database)).map(({ message }) => message);
}

test.each([
  ['deleted', (file) => rmSync(file)],
  ['renamed', (file) => renameSync(file, `${file}.old`)],
  ['emptied', (file) => truncateSync(file)],
  ['removed with its folder', (file) => rmSync(path.dirname(file), { recursive: true })],
])('once the file is %s nothing is acknowledged, until a backup is put there', async (_, lose) => {
  const api = await startApi();
  const { file } = api.database;
  expect([await send(api, 'before'), await health(api)]).toEqual([200, 200]);
  lose(file);
  const subscribed = await api.post('/api/newsletter', { email: 'asha@example.com' });
  expect([await health(api), await send(api, 'during'), subscribed.status]).toEqual([503, 503, 503]);
  expect(api.log.join('\n')).toContain('has been deleted, moved or emptied');
  expect(api.log.join('\n')).not.toMatch(/^\s+at /m);

  await filledDatabase(api.folder, 1, 1);
  expect([await health(api), await send(api, 'after')]).toEqual([200, 200]);
  expect(await messagesIn(file)).toEqual(['Message 1.x', 'after']);
});

test.each([
  ['moved', renameSync],
  ['copied', copyFileSync],
])('when another database is %s over it, that one gets the enquiries', async (_, replace) => {
  // As many writes to each, so that SQLite's own counter cannot tell them apart.
  const [api, other] = [await startApi(), await startApi()];
  await send(api, 'replaced');
  await send(other, 'restored');
  await other.stop();
  replace(other.database.file, api.database.file);
  expect(await send(api, 'after')).toBe(200);
  expect(await messagesIn(api.database.file)).toEqual(['restored', 'after']);
});

test('the health check sees a lock before any enquiry has failed', async () => {
  const api = await startApi();
  const release = await holdLock(api.database.file, 'BEGIN IMMEDIATE');
  expect(await health(api)).toBe(503);
  expect(api.log.at(-1)).toContain('locked by another program');
  await release();
  expect(await health(api)).toBe(200);
});

test('an enquiry waits for a reader, and leaves no lock behind', async () => {
  const api = await startApi();
  const release = await holdLock(api.database.file, 'BEGIN; SELECT count(*) FROM enquiries');
  const sent = send(api, 'waited');
  await fetch(`${api.url}/api/search`);
  await release();
  expect(await sent).toBe(200);
  await holdLock(api.database.file, 'BEGIN EXCLUSIVE');
  expect(await messagesIn(api.database.file)).toEqual(['waited']);
});

test('a delivery that ends under a long lock is still recorded, and so is not sent twice', async () => {
  const api = await startApi();
  await send(api, 'once');
  let release;
  const destination = {
    name: 'mail',
    batchSize: 1,
    gapMs: 0,
    send: async () => void (release = await holdLock(api.database.file, 'BEGIN EXCLUSIVE')),
  };
  const sending = sendNext(api.database, destination);
  await eventually(() => expect(release).toBeDefined());
  // Each look at the clock finds a minute gone, so every wait for the lock runs out.
  let now = performance.now();
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 60_000));
  await sleep(100);
  clock.mockRestore();
  await release();
  await sending;
  expect(await api.enquiries()).toMatchObject([{ deliveries: { mail: { state: 'delivered' } } }]);
});

test('the health check fails when there is no room for an enquiry, though a small write would fit', async () => {
  const database = await openDatabase(`file:${temporaryFolder()}/site.db`);
  onTestFinished(database.close);
  await database.maintain('PRAGMA max_page_count = 1');
  await database.write('UPDATE destinations SET retry_at = 1');
  await expect(database.checkWrites()).rejects.toThrow('Check that the disk has room');
});

test('a damaged database is named at the start and takes nothing, until it is restored', async () => {
  const folder = temporaryFolder();
  const file = await filledDatabase(folder, 100);
  copyFileSync(file, `${folder}/backup.db`);
  damagePageWith(file, 'Message 50.');
  const api = await startApi({}, { folder });
  expect(api.log[0]).toMatch(/site\.db is damaged.*To restore it/);
  expect([await health(api), await send(api, 'during')]).toEqual([503, 503]);

  copyFileSync(`${folder}/backup.db`, file);
  expect([await health(api), await send(api, 'after')]).toEqual([200, 200]);
  expect(await messagesIn(file)).toHaveLength(101);
});

test('damage done while serving is found before the next enquiry is acknowledged', async () => {
  const folder = temporaryFolder();
  const file = await filledDatabase(folder, 100);
  const api = await startApi({}, { folder });
  damagePageWith(file, 'Message 50.');
  expect([await send(api, 'during'), await health(api)]).toEqual([503, 503]);
});

test('text that damage has garbled is delivered as far as it can be read', async () => {
  const [folder, airtable] = [temporaryFolder(), await startAirtable()];
  const file = await filledDatabase(folder, 1, 1);
  const bytes = readFileSync(file);
  bytes[bytes.indexOf('Message 1.')] = 0xfe;
  writeFileSync(file, bytes);
  await startApi(airtable.settings, { folder });
  await eventually(() => expect(airtable.records).toMatchObject([{ Message: '\ufffdessage 1.x' }]));
});

test('enquiries that a write-ahead log still holds move into the one file', async () => {
  const folder = temporaryFolder();
  const file = await filledDatabase(folder, 1);
  const kill = await holdLock(file, "PRAGMA journal_mode = WAL; UPDATE enquiries SET message = 'in the log'");
  await kill();
  expect(await messagesIn(file)).not.toEqual(['in the log']);
  await startApi({}, { folder });
  expect([await messagesIn(file), existsSync(`${file}-wal`)]).toEqual([['in the log'], false]);
});

test('while another program keeps a write-ahead log open, enquiries are taken, and a stop empties it', async () => {
  const folder = temporaryFolder();
  const file = await filledDatabase(folder, 1, 1);
  await holdLock(file, 'PRAGMA journal_mode = WAL; SELECT count(*) FROM enquiries');
  const api = await startApi({}, { folder });
  expect(await send(api, 'taken')).toBe(200);
  await api.stop();
  expect(await messagesIn(file)).toEqual(['Message 1.x', 'taken']);
});
