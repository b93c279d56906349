import { copyFileSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { databaseFile, openDatabase } from '../../src/server/store/database.ts';
import { openDriver } from '../../src/server/store/driver.ts';
import { migrate, migrations } from '../../src/server/store/migrations.ts';
import { findSubscriber } from '../../src/server/store/subscribers.ts';
import { listEnquiries, listSubscribers } from './support/records.ts';
import { temporaryFolder, writeFiles } from './support/site.ts';

/** A copy of a file that the first release wrote. Never regenerate it: it stands for the owner's data. */
function version1() {
  const file = path.join(temporaryFolder(), 'site.db');
  copyFileSync(new URL('./fixtures/version-1.db', import.meta.url), file);
  return `file:${file}`;
}

function closedLater(connection) {
  onTestFinished(() => connection.close());
  return connection;
}

test('a version 1 database opens with every record and delivery state', async () => {
  const database = closedLater(await openDatabase(version1()));
  expect(await listEnquiries(database)).toMatchObject([
    {
      name: 'आशा',
      subject: 'Starter plan',
      deliveries: { airtable: { state: 'delivered' }, mail: { state: 'waiting' } },
    },
    { name: 'Ravi', deliveries: { airtable: { state: 'refused', reason: 'HTTP 422 UNKNOWN_FIELD_NAME' } } },
    { name: 'Robot', spam: true },
  ]);
  expect(await listSubscribers(database)).toMatchObject([
    { email: 'stays@example.com', consent: 'I agree.', unsubscribedAt: null },
    { email: 'left@example.com', unsubscribedAt: expect.any(Number) },
  ]);
});

test('a version 1 unsubscribe link names its address, and says whether it has been used', async () => {
  const database = closedLater(await openDatabase(version1()));
  const tokens = await database.read('SELECT token FROM subscribers ORDER BY subscribed_at');
  expect(await Promise.all(tokens.map(({ token }) => findSubscriber(database, token)))).toEqual([
    { email: 'stays@example.com', language: '', isSubscribed: true },
    { email: 'left@example.com', language: '', isSubscribed: false },
  ]);
  expect(await findSubscriber(database, 'unknown')).toBeUndefined();
});

test('a database from before languages were recorded keeps every value, and names no language', () => {
  const driver = closedLater(openDriver(databaseFile(version1())));
  const rows = () => ['enquiries', 'subscribers'].flatMap((table) => driver.read(`SELECT * FROM ${table}`));
  migrate(driver, migrations.slice(0, 5));
  const before = rows();
  migrate(driver);
  expect(rows()).toMatchObject(before.map((row) => ({ ...row, language: '' })));
});

test('an upgraded database has the same schema as a new one', async () => {
  const schemaOf = async (url) =>
    closedLater(await openDatabase(url)).read('SELECT name, sql FROM sqlite_schema ORDER BY name');
  expect(await schemaOf(version1())).toEqual(await schemaOf(`file:${temporaryFolder()}/new.db`));
});

test('a new migration runs once, and one that fails changes nothing', () => {
  const driver = closedLater(openDriver(databaseFile(version1())));
  const steps = [...migrations, "ALTER TABLE enquiries ADD COLUMN extra TEXT DEFAULT 'added'"];
  migrate(driver, steps);
  migrate(driver, steps);
  expect(() => migrate(driver, [...steps, 'DELETE FROM enquiries; NOT SQL'])).toThrow('syntax error');
  expect(driver.read('PRAGMA user_version')).toEqual([{ user_version: steps.length }]);
  expect(driver.read("SELECT id FROM enquiries WHERE extra = 'added'")).toHaveLength(3);
});

test('a database from a newer release, or a file that is none, is refused by name', async () => {
  const url = version1();
  closedLater(openDriver(databaseFile(url))).script('PRAGMA user_version = 999');
  await expect(openDatabase(url)).rejects.toThrow('schema version 999');

  const folder = temporaryFolder();
  writeFiles(folder, { 'notes.db': 'These are notes. '.repeat(50) });
  await expect(openDatabase(`file:${folder}/notes.db`)).rejects.toThrow(
    /Cannot open the database .*notes\.db/,
  );
});

test('a new database syncs every commit to disk, and only its owner can read it', async () => {
  const database = closedLater(await openDatabase(`file:${temporaryFolder()}/a folder/site.db`));
  const EXTRA = 3;
  expect(await database.read('PRAGMA synchronous')).toEqual([{ synchronous: EXTRA }]);
  if (process.platform !== 'win32') expect(statSync(database.file).mode & 0o777).toBe(0o600);
});

test('a full disk fails the whole write, and writing resumes when there is room', async () => {
  const database = closedLater(await openDatabase(version1()));
  const grow = "UPDATE enquiries SET message = printf('%.100000c', 'x')";
  await database.maintain('PRAGMA max_page_count = 1');
  await expect(database.write('DELETE FROM subscribers', grow)).rejects.toThrow('full');
  expect(await listSubscribers(database)).toHaveLength(2);

  await database.maintain('PRAGMA max_page_count = 10000');
  expect(await database.write(grow)).toEqual([3]);
});

/** SQLite counts commits in the file's header. */
const commitsTo = ({ file }) => readFileSync(file).readUInt32BE(24);
const addDestination = (name) => ({ sql: 'INSERT INTO destinations (name) VALUES (?)', args: [name] });

test('writes that arrive together share one commit, and each learns what it changed', async () => {
  const database = closedLater(await openDatabase(version1()));
  const before = commitsTo(database);
  const changes = await Promise.all([
    database.write(addDestination('one'), 'DELETE FROM subscribers'),
    database.write('UPDATE enquiries SET spam = 1'),
  ]);
  expect([changes, commitsTo(database) - before]).toEqual([[[1, 2], [3]], 1]);
});

test('a bad write fails alone, and leaves no part behind', async () => {
  const database = closedLater(await openDatabase(version1()));
  const results = await Promise.allSettled([
    database.write(addDestination('before')),
    database.write(addDestination('part'), addDestination('mail')),
    database.write(addDestination('after')),
  ]);
  expect(results).toMatchObject([
    { value: [1] },
    { reason: { message: expect.stringContaining('UNIQUE') } },
    { value: [1] },
  ]);
  const rows = await database.read('SELECT name FROM destinations ORDER BY name');
  expect(rows.map(({ name }) => name)).toEqual(['after', 'airtable', 'before', 'mail']);
});
