import { randomUUID } from 'node:crypto';
import { parse } from 'csv-parse/sync';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, test } from 'vitest';
import { FormControl } from '../../src/blocks/forms/FormControl.tsx';
import { manifestOf } from '../../src/build/output/manifest.ts';
import { mailLink } from '../../src/common/mail-link.ts';
import { unsubscribeUrl } from '../../src/server/forms/newsletter.ts';
import { MARATHI } from '../support/marathi.ts';
import { makeSite } from '../support/project.ts';
import { startAirtable } from './support/airtable.ts';
import { eventually, startApi } from './support/backend.ts';
import { startDesk } from './support/desk.ts';
import { leads } from './support/process.ts';
import { startReceiver } from './support/receiver.ts';
import { listSubscribers } from './support/records.ts';
import { readMail, startSmtp } from './support/smtp.ts';

const WORDS = `
contact:
  tooLong: "{field} {limit} अक्षरांत लिहा."
  notAnOption: "{field} साठी एक पर्याय निवडा."
  notStored: संदेश साठवता आला नाही.
  invalidPhone: { text: फोन नंबर तपासा. }
download:
  expired: { title: लिंकची मुदत संपली }
newsletter:
  consent: मला दर आठवड्याला ईमेल पाठवा.
replies:
  tooLarge: "{limit} kB पेक्षा मोठा संदेश चालत नाही."
  tooMany: एक मिनिट थांबा.
  ourFault: आमच्याकडे अडचण आली.
  unsubscribe: { title: ईमेल बंद करायचे? }
  unknownLink: { title: ही लिंक ओळखता आली नाही }
`;

const form = (options: string) => `
title: An offer
submit: Send it
then: /about
download: ./list.txt
fields:
  - { name: name, type: text, label: Name }
  - { name: mobile, type: phone, label: Mobile }
  - { name: modules, type: choices, label: Modules, options: [${options}] }
  - { name: message, type: message, label: Message }
`;

const translation = (options: string) => `
submit: पाठवा
fields:
  - { name: modules, label: मॉड्यूल, options: [${options}] }
  - { name: message, label: संदेश }
`;

async function published(options: string, translated: string) {
  const site = await makeSite({
    ...MARATHI,
    'content/data/forms.mr.yaml': WORDS,
    'content/forms/offer.yaml': form(options),
    'content/forms/offer.mr.yaml': translation(translated),
    'content/forms/list.txt': 'The list',
  });
  return manifestOf(site, { SITE_URL: 'https://site.test' }, []);
}

const site = await published('Stock, Payroll', 'स्टॉक, पगार');
const shown = site.translations[0].forms.find(({ id }) => id === 'offer');

const ROUTE = '/api/forms/offer?language=mr';
const MESSAGE = 'आम्ही प्रत्येक ऑर्डर पुन्हा टाइप करतो.';
const ASHA = { name: 'आशा', mobile: '९८७६५ ४३२१०', modules: 'Payroll', message: MESSAGE, page: '/mr/about' };

const start = (variables = {}) => startApi(variables, { site });
const reasonOf = async (sending) => (await (await sending).json()).error.message;
const linksIn = (page: string) => [...page.matchAll(/<a [^>]*href="(\/[^"]*)"/g)].map(([, link]) => link);

test.each(['choice', 'choices'])("a translated %s shows its own options and sends the original's", (type) => {
  const field = { ...shown.fields.find(({ options }) => options), type };
  const html = renderToStaticMarkup(createElement(FormControl, { field, words: {} }));
  expect(html).toMatch(/value="Stock"\/?>स्टॉक.*value="Payroll"\/?>पगार/);
});

describe('an enquiry from a translated page', () => {
  test("reaches the owner everywhere with its language, under the original's labels and options", async () => {
    const [smtp, airtable, receiver] = [await startSmtp(), await startAirtable(), await startReceiver()];
    airtable.columns.push('Phone', 'Modules');
    const { api, owner } = await startDesk(
      { ...smtp.settings, ...airtable.settings, ...receiver.settings },
      { site },
    );
    await api.post(ROUTE, { ...ASHA, formVersion: shown.version });
    await eventually(async () => expect((await api.health()).oldestUndeliveredSeconds).toBeNull());

    expect(airtable.requests).toHaveLength(1);
    expect(airtable.records).toMatchObject([
      {
        Name: 'आशा',
        Phone: '+919876543210',
        Modules: 'Payroll',
        Message: expect.stringContaining('Language: Marathi'),
      },
    ]);
    expect(receiver.events[0].data).toMatchObject({ language: 'mr', answers: { modules: 'Payroll' } });

    const { subject, text } = readMail(smtp.messages[0].raw);
    expect(subject).toBe('Enquiry from आशा: offer');
    for (const line of ['Language: Marathi', 'Modules: Payroll', MESSAGE]) expect(text).toContain(line);

    const [row] = parse((await leads(api.folder, 'export')).stdout, { bom: true, columns: true });
    expect(row).toMatchObject({ message: MESSAGE, answers: 'Modules: Payroll', language: 'mr' });
    expect((await leads(api.folder, 'list')).stdout).toContain('/mr/about · Marathi');

    const found = async (q) => (await owner.read(`/enquiries?${new URLSearchParams({ q })}`)).enquiries;
    expect(await found('ऑर्डर ९८७६५')).toMatchObject([{ language: 'mr' }]);
    expect(await found('बिल')).toEqual([]);
  });

  test("is one record when it is sent again from the original's page, or with the translation's options", async () => {
    const api = await start();
    const body = { ...ASHA, id: randomUUID() };
    expect((await api.post(ROUTE, { ...body, modules: ['पगार'] })).ok).toBe(true);
    expect((await api.post('/api/forms/offer', body)).ok).toBe(true);
    expect(await api.enquiries()).toMatchObject([{ language: 'mr', answers: [{ value: 'Payroll' }] }]);
  });

  test('is read as it asked after a publish has changed the options, or removed the language', async () => {
    const first = await start();
    await first.stop();
    const edited = await published('GST, Stock', 'जीएसटी, माल');
    const body = { ...ASHA, formVersion: shown.version };
    for (const later of [edited, { ...edited, translations: [] }]) {
      const api = await startApi({}, { site: later, folder: first.folder });
      expect((await api.post(ROUTE, { ...body, id: randomUUID() })).ok).toBe(true);
      expect((await api.enquiries()).at(-1).answers).toMatchObject([{ label: 'Modules', value: 'Payroll' }]);
      await api.stop();
    }
  });

  test('leads on to the translated page, and to a download that expires in its language', async () => {
    const api = await start();
    const { next, download } = await (await api.post(ROUTE, ASHA)).json();
    expect(next).toBe('/mr/about');
    expect((await fetch(api.url + download)).status).toBe(200);
    await api.database.write('UPDATE enquiries SET received_at = 0');
    expect(await (await fetch(api.url + download)).text()).toContain('लिंकची मुदत संपली');
  });

  test('that could not be sent goes into a mail with the options as the visitor read them', () => {
    const link = mailLink('team@site.test', '', { modules: 'Stock\nPayroll' }, shown.fields);
    expect(new URL(link).searchParams.get('body')).toBe('मॉड्यूल: स्टॉक\r\nपगार');
  });
});

describe("the server refuses in the page's language", () => {
  test.each([
    ['a wrong number', { mobile: '१२३' }, 'फोन नंबर तपासा.'],
    ['an unknown option', { modules: 'Golf' }, 'मॉड्यूल साठी एक पर्याय निवडा.'],
    ['a long message', { message: 'x'.repeat(20_001) }, 'संदेश 20,000 अक्षरांत लिहा.'],
    ['a large body', { message: 'x'.repeat(300_000) }, '256 kB पेक्षा मोठा संदेश चालत नाही.'],
  ])('%s', async (_, changes, reason) => {
    expect(await reasonOf((await start()).post(ROUTE, { ...ASHA, ...changes }))).toBe(reason);
  });

  test('too many requests, which a change of language does not escape', async () => {
    const api = await start({ RATE_LIMIT_PER_MINUTE: '1' });
    await api.post('/api/forms/offer', ASHA);
    expect(await reasonOf(api.post(ROUTE, ASHA))).toBe('एक मिनिट थांबा.');
  });

  test('what the database cannot take', async () => {
    const api = await start();
    await api.database.write('DROP TABLE subscribers', 'DROP TABLE enquiries');
    expect(await reasonOf(api.post(ROUTE, ASHA))).toBe('संदेश साठवता आला नाही.');
    const subscribing = api.post('/api/newsletter?language=mr', { email: 'asha@example.com' });
    expect(await reasonOf(subscribing)).toBe('आमच्याकडे अडचण आली.');
  });

  test('without JavaScript, with the form again and links to translated pages', async () => {
    const api = await start();
    const page = await (await api.postForm(ROUTE, { ...ASHA, mobile: '१२३' })).text();
    expect(page).toContain('<html lang="mr">');
    expect(page).toContain('<form method="post" novalidate>');
    expect(page).toMatch(/value="Payroll"\s+checked \/>पगार/);
    expect(page).toContain('<button>पाठवा</button>');
    expect(linksIn(page)).toEqual(['/mr', '/mr/about']);
  });
});

test("a subscriber's consent is stored as they read it, and their link opens in their language", async () => {
  const api = await start();
  await api.post('/api/newsletter?language=mr', { email: 'asha@example.com' });
  const [subscriber] = await listSubscribers(api.database);
  expect(subscriber).toMatchObject({ language: 'mr', consent: 'मला दर आठवड्याला ईमेल पाठवा.' });

  const pageAt = async (link: string) => (await fetch(link)).text();
  expect(await pageAt(`${api.url}/api/unsubscribe?token=${subscriber.token}`)).toContain('ईमेल बंद करायचे?');
  await api.database.write('DELETE FROM subscribers');
  expect(await pageAt(unsubscribeUrl(api.url, subscriber))).toContain('ही लिंक ओळखता आली नाही');
});
