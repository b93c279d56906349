import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { defineDestination } from '../../src/server/destinations/define.ts';
import { destinations } from '../../src/server/destinations/index.ts';
import { runLeads } from '../../src/server/leads/command.ts';
import { parseSettings } from '../../src/server/settings.ts';
import { startAirtable } from './support/airtable.ts';
import { eventually, startApi } from './support/backend.ts';
import { enquiry, temporaryFolder, writeFiles } from './support/site.ts';
import { migrations } from '../../src/server/store/migrations.ts';

const SET_UP = { LEDGER_KEY: 'key-0123456789', LEDGER_BOOK: 'sales' };
const VERSION_1 = new URL('./fixtures/version-1.db', import.meta.url);

/** The recipe: one definition, and one entry in the list. */
function addLedger() {
  const ledger = { batches: [], trouble: undefined };
  const definition = defineDestination({
    name: 'ledger',
    copiesIn: 'the ledger',
    settings: {
      LEDGER_KEY: z.string().startsWith('key-', 'Paste the whole key.').optional(),
      LEDGER_BOOK: z.string().optional(),
    },
    needs: ['LEDGER_KEY', 'LEDGER_BOOK'],
    secrets: ({ LEDGER_KEY }) => [LEDGER_KEY],
    takes: ({ name }) => name !== 'Ravi',
    batchSize: 2,
    open: ({ LEDGER_BOOK }) => ({
      description: `the ${LEDGER_BOOK} ledger`,
      send: async (batch) => ledger.trouble?.() ?? void ledger.batches.push(batch.map(({ name }) => name)),
    }),
  });
  destinations.push(definition);
  onTestFinished(() => void destinations.pop());
  return ledger;
}

/** In this process, which alone knows of the ledger. */
async function leads({ settings, log }, args) {
  const [start, pieces] = [log.length, []];
  const write = vi.spyOn(process.stdout, 'write').mockImplementation((text) => pieces.push(text) > 0);
  await runLeads(args.split(' '), settings).finally(() => write.mockRestore());
  return [...pieces, ...log.slice(start)].join('');
}

function folderOfVersion1() {
  const folder = temporaryFolder();
  writeFiles(folder, { 'data/site.db': readFileSync(VERSION_1) });
  return folder;
}

test('a new destination is announced, watched, listed, retried, exported and named on erasing', async () => {
  const ledger = addLedger();
  ledger.trouble = () => ({ kind: 'refused', reason: `No page for ${SET_UP.LEDGER_KEY}` });
  const api = await startApi(SET_UP);
  expect(api.log[0]).toContain('then sent to the sales ledger');
  await api.post('/api/contact', enquiry({ name: 'Asha' }));
  await eventually(() => expect(api.log.join()).toContain('Not delivered to ledger'));
  expect((await api.health()).oldestUndeliveredSeconds).not.toBeNull();
  await api.post('/api/contact', enquiry({ name: 'Ravi' }));

  const listed = await leads(api, 'list');
  expect(listed).toContain('ledger: refused after 1 try: No page for [hidden]');
  expect(listed).toContain('2 enquiries, 0 spam, 1 yet to reach ledger.');

  ledger.trouble = undefined;
  expect(await leads(api, 'retry')).toBe('ledger: everything is delivered.');
  expect([ledger.batches, (await api.health()).oldestUndeliveredSeconds]).toEqual([[['Asha']], null]);

  const exported = JSON.parse(await leads(api, 'export --format json'));
  expect(exported).toMatchObject([{ ledger: 'delivered' }, { ledger: '' }]);
  const columns = Object.keys(exported[0]);
  expect(columns.join()).toMatch(
    /^id,receivedAt,name,email,company,subject,message,page,spam,airtable,airtableReason,mail,mailReason,.*ledger,ledgerReason$/,
  );
  expect(columns, 'a destination has the name of another column').toHaveLength(24 + 2 * destinations.length);
  expect(await leads(api, 'erase asha@example.com')).toMatch(/Copies in Airtable, mailboxes, .*the ledger,/);
});

test('it gets what it takes of a version 1 backlog, in its batches, with no migration and no harm to the others', async () => {
  const [folder, ledger, airtable] = [folderOfVersion1(), addLedger(), await startAirtable()];
  const before = await startApi({}, { folder });
  for (const name of ['Meera', 'Omkar']) await before.post('/api/contact', enquiry({ name }));
  await before.stop();

  const api = await startApi({ ...SET_UP, ...airtable.settings }, { folder });
  await eventually(async () => expect((await api.health()).oldestUndeliveredSeconds).toBeNull());
  expect(ledger.batches).toEqual([['आशा', 'Meera'], ['Omkar']]);
  expect(airtable.records.map(({ Name }) => Name).sort()).toEqual(['Meera', 'Omkar', 'Ravi']);
  expect(await api.database.read('PRAGMA user_version')).toEqual([{ user_version: migrations.length }]);
});

test('a backup from before it was added, put back while serving, is delivered to it', async () => {
  const ledger = addLedger();
  const api = await startApi(SET_UP);
  copyFileSync(VERSION_1, api.database.file);
  await eventually(() => expect(ledger.batches).toEqual([['आशा']]));
});

test('a send that throws is tried again, and its secret is not kept', async () => {
  const ledger = addLedger();
  ledger.trouble = () => {
    ledger.trouble = undefined;
    throw new Error(`Bad ${SET_UP.LEDGER_KEY}`);
  };
  const api = await startApi(SET_UP);
  await api.post('/api/contact', enquiry({ name: 'Asha' }));
  await eventually(() => expect(ledger.batches).toEqual([['Asha']]));
  expect(api.log.at(-1)).toMatch(/kept for another try: Bad \[hidden\]$/);
});

test('its settings are checked like the rest, and asked for while nothing is set up', async () => {
  addLedger();
  expect(() => parseSettings({ LEDGER_KEY: 'secret' })).toThrow(
    /LEDGER_KEY: Paste the whole key.\n {2}LEDGER_BOOK: Set this too, or remove LEDGER_KEY.$/,
  );
  expect(parseSettings(SET_UP).destinations.at(-1)).toEqual({ needs: Object.keys(SET_UP), isSetUp: true });
  expect((await startApi()).log[0]).toMatch(/Set AIRTABLE_TOKEN or SMTP_URL .*or LEDGER_KEY to have/);
});

test('no source outside their folder names a destination or its settings', () => {
  const names = destinations.flatMap(({ settings }) => Object.keys(settings));
  const words = RegExp(`'airtable'|\\b(${names.join('|')})\\b`);
  const files = readdirSync('src', { recursive: true }).filter((file) => file.endsWith('.ts'));
  const naming = files.filter((file) => words.test(readFileSync(path.join('src', file), 'utf8')));
  expect(new Set(naming.map(path.dirname))).toEqual(new Set([path.join('server', 'destinations')]));
});
