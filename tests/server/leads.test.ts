import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exportEnquiries } from '../../src/server/leads/export.ts';
import { openDatabase } from '../../src/server/store/database.ts';
import { listEnquiries } from '../../src/server/store/records.ts';
import { DOWN, REFUSED, startAirtable } from './support/airtable.ts';
import { eventually, startApi } from './support/backend.ts';
import { runScript } from './support/process.ts';
import { enquiry, temporaryFolder } from './support/site.ts';

// Each command runs as its own process, beside a running API.
const leads = (folder, args, variables) => runScript('leads', args.split(' '), folder, variables).finished;

test('list shows each state with its reason, and retry delivers what was refused', async () => {
  const airtable = await startAirtable(() => REFUSED);
  const api = await startApi(airtable.settings);
  await api.post('/api/contact', enquiry({ subject: 'Starter plan' }));
  await api.post('/api/contact', enquiry({ name: 'Robot', remarks: 'x' }));
  await eventually(() => expect(api.log.join()).toContain('Not delivered'));

  const { stdout } = await leads(api.folder, 'list', airtable.settings);
  expect(stdout).toContain('Asha Kulkarni <asha@example.com>, Kulkarni Castings');
  expect(stdout).toContain('airtable: refused after 1 try: HTTP 422 INVALID_VALUE_FOR_COLUMN');
  expect(stdout).toContain('mail: not set up');
  expect(stdout).toContain('2 enquiries, 1 spam, 1 yet to reach airtable.');

  airtable.trouble = () => undefined;
  const retried = await leads(api.folder, 'retry', airtable.settings);
  expect(retried).toMatchObject({ status: 0, stdout: 'airtable: everything is delivered.\n' });
  expect(airtable.records).toHaveLength(1);
});

test('retry needs no server, and fails with the reason while the destination is down', async () => {
  const [api, airtable] = [await startApi(), await startAirtable(() => DOWN)];
  await api.post('/api/contact', enquiry());
  await api.stop();
  const retried = await leads(api.folder, 'retry', airtable.settings);
  expect(retried).toMatchObject({ status: 1, stdout: expect.stringContaining('HTTP 503') });
});

test('export writes Marathi as UTF-8 that Excel recognises, or JSON exactly as typed', async () => {
  const api = await startApi();
  const sent = enquiry({ name: 'आशा कुलकर्णी', message: '=1+1, "please"\nदुसरी ओळ' });
  await api.post('/api/contact', sent);

  const { stdout: csv } = await leads(api.folder, 'export');
  expect(csv).toMatch(/^\ufeff.*\r\n/);
  expect(parse(csv, { bom: true, columns: true })).toMatchObject([{ ...sent, message: `'${sent.message}` }]);
  const { stdout: json } = await leads(api.folder, 'export --format json');
  expect(JSON.parse(json)).toMatchObject([{ ...sent, airtable: 'waiting', spam: false }]);
});

test('no CSV cell starts a formula, and every cell reads back', () => {
  const text = fc.string({ unit: fc.constantFrom(...'=+-@\t\r\n",; aम＝') });
  fc.assert(
    fc.property(text, (message) => {
      const csv = exportEnquiries([{ ...enquiry({ message }), receivedAt: 0, deliveries: {} }], 'csv');
      const [row] = parse(csv, { bom: true, columns: true });
      expect(row.message).not.toMatch(/^[=+\-@\t\r＝]/);
      expect(row.message.replace(/^'/, '')).toBe(message);
    }),
    { seed: 1 },
  );
});

test('the export of subscribers has a working link for each, and leaves out those who used it', async () => {
  const api = await startApi();
  for (const email of ['a@example.com', 'b@example.com']) await api.post('/api/newsletter', { email });
  const exported = async () =>
    JSON.parse((await leads(api.folder, 'export --subscribers --format json', { SITE_URL: api.url })).stdout);
  const [first, second] = await exported();
  await fetch(first.unsubscribeUrl, { method: 'POST' });
  expect(await exported()).toEqual([second]);
});

test('erase leaves no trace of one person in the files, and keeps everyone else', async () => {
  const api = await startApi();
  await api.post('/api/contact', enquiry({ email: 'Émile@example.com', message: 'Forget this' }));
  await api.post('/api/newsletter', { email: 'émile@example.com' });
  await api.post('/api/contact', enquiry());

  const { stdout } = await leads(api.folder, 'erase émile@EXAMPLE.com');
  expect(stdout).toContain('Erased 1 enquiry and 1 subscription.');
  expect(await api.enquiries()).toMatchObject([enquiry()]);
  const data = path.join(api.folder, 'data');
  const bytes = readdirSync(data).map((file) => readFileSync(path.join(data, file), 'utf8'));
  expect(bytes.join()).not.toMatch(/mile@example|Forget this/);
});

test('backup writes a database that opens, and never overwrites', async () => {
  const api = await startApi();
  await api.post('/api/contact', enquiry());
  expect((await leads(api.folder, 'backup copy.db')).status).toBe(0);
  expect(await leads(api.folder, 'backup copy.db')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('exists'),
  });

  const copy = await openDatabase(`file:${api.folder}/copy.db`);
  expect(await listEnquiries(copy)).toEqual(await api.enquiries());
  copy.close();
});

test.each([
  ['lst', 'Usage:'],
  ['export json', 'Usage:'],
  ['list --colour', 'Usage:'],
  ['list', 'There is no database at'],
])('"%s" in an empty folder fails with advice, and makes no file', async (args, advice) => {
  const folder = temporaryFolder();
  expect(await leads(folder, args)).toMatchObject({ status: 1, stderr: expect.stringContaining(advice) });
  expect(readdirSync(folder)).toEqual([]);
});
