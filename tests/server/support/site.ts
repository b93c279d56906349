import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { usualContactForm } from '../../../src/model/forms/form.ts';

const notice = (name) => ({ title: `${name} title`, text: `${name} text` });
const invitation = (name) => ({ ...notice(name), submit: `${name} button` });

export const forms = {
  contact: {
    ...Object.fromEntries(
      ['name', 'email', 'company', 'subject', 'message'].map((id) => [id, { label: `Your ${id}` }]),
    ),
    ...Object.fromEntries(
      ['sent', 'missing', 'invalidEmail', 'invalidPhone', 'failed'].map((id) => [id, notice(id)]),
    ),
    title: 'Write to us',
    optional: 'optional',
    noWayToReply: 'No way to reply',
    notAnOption: '{field} has no such option',
    submit: 'Send',
    tooLong: '{field} is over {limit}',
    notStored: 'Not stored',
    kept: 'Still here',
    mail: 'Mail it',
    mailSubject: 'An enquiry',
  },
  download: { ready: notice('ready'), button: 'Get it', onward: 'Onward', expired: notice('expired') },
  newsletter: {
    section: invitation('section'),
    email: { label: 'Your address' },
    consent: 'I agree to a weekly email.',
    subscribed: notice('subscribed'),
    missing: notice('no address'),
    failed: notice('not subscribed'),
  },
  replies: {
    back: 'Back',
    notKept: 'Go back for your text',
    tooLarge: 'The request is larger than {limit} kB.',
    tooMany: 'Too many',
    ourFault: 'Our fault',
    noSuchForm: 'No such form',
    updating: 'Being updated',
    unsubscribe: invitation('unsubscribe'),
    unsubscribed: notice('unsubscribed'),
    unknownLink: notice('unknown link'),
  },
};

const link = { label: 'About', link: '/about' };
const each = (names, value) => Object.fromEntries(names.map((name) => [name, value]));

export const manifest = {
  siteUrl: 'https://site.test',
  apiUrl: '',
  scriptHashes: ['sha256-abc='],
  addresses: ['/', '/about', '/contact', '/articles', '/articles/ERPGuide'],
  redirects: { '/old-about': '/about' },
  language: { code: 'en', prefix: '', home: '/' },
  translations: [],
  passages: [],
  forms: [usualContactForm(forms)],
  data: {
    company: { name: 'Acme', email: 'team@site.test', language: 'en', timeZone: 'Asia/Kolkata' },
    forms,
    facts: {},
    calculator: { form: { title: 'Payback calculator' } },
    advisor: { replies: { carried: { title: 'What I asked:' } }, chat: { visitor: 'Chat visitor' } },
    synonyms: { words: {}, ignore: [] },
    navigation: {
      ...each(['whoWeAre', 'services', 'industries', 'insights', 'connect', 'action'], link),
      ...each(['links', 'footer', 'legal'], []),
    },
    texts: {
      ...each(['products', 'services', 'industries', 'caseStudies', 'articles'], { parent: link }),
      collections: {},
    },
  },
};

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
}

export function temporaryFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), 'site-server-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A working directory that holds a small build. */
export function builtFolder(files = {}) {
  const folder = temporaryFolder();
  writeFiles(folder, {
    'dist/manifest.json': JSON.stringify(manifest),
    'dist/client/index.html': 'home page',
    'dist/client/about.html': 'about page',
    'dist/client/articles.html': 'list of articles',
    'dist/client/articles/ERPGuide.html': 'the guide',
    'dist/client/404.html': 'no such page',
    ...files,
  });
  return folder;
}

/** A word of its own for each number. */
export const wordFor = (n) => `${n}`.replace(/\d/g, (digit) => 'aeioubcdfg'[digit]);

/** For a test that sends many which are no flood: each has its own sender and words. */
export const stranger = (n, fields = {}) =>
  enquiry({ email: `visitor${n}@example.com`, message: `About ${wordFor(n)}x ${wordFor(n)}y`, ...fields });

export const enquiry = (fields = {}) => ({
  name: 'Asha Kulkarni',
  email: 'asha@example.com',
  company: 'Kulkarni Castings',
  message: 'We retype every purchase order.',
  ...fields,
});
