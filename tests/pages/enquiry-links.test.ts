import { expect, test } from 'vitest';
import { sitePages } from '../../src/build/pages/site-pages.ts';
import { DiskCache } from '../../src/load/cache.ts';
import { withEnquiryLinks } from '../../src/model/views/enquiry-links.ts';
import { pageView } from '../../src/model/views/page.ts';
import { fixtureText, makeProject, makeSite } from '../support/project.ts';

const TRADE = 'content/industries/oil.mdx';
const SUBJECT = 'subject=Oil+%26+Gas+%231';

async function shown(file, fields, body, others = {}) {
  const text = `---\ntitle: "Oil & Gas #1"\ndescription: Its paperwork.\n${fields}\n---\n\n${body}\n`;
  const site = await makeSite({ [file]: text, ...others });
  const page = site.pages.find((candidate) => candidate.file === file);
  return { view: pageView(page, site), links: withEnquiryLinks(page, site).links };
}

test("a page's links to the contact form name its title, unless they have a subject", async () => {
  const { view, links } = await shown(
    TRADE,
    '',
    `<Button href="[[booking]]">Talk</Button>

[a](/contact) [b](/contact?from=mail#main) [c](/contact?subject=Wells) [d](/about)`,
  );
  expect(links).toEqual({
    '[[booking]]': `/contact?${SUBJECT}`,
    '/contact': `/contact?${SUBJECT}`,
    '/contact?from=mail#main': `/contact?from=mail&${SUBJECT}#main`,
    '/contact?subject=Wells': '/contact?subject=Wells',
    '/about': '/about',
  });
  expect(view.actions[0].link).toBe(`/contact?${SUBJECT}`);
  expect(view.closing.action.link).toBe(`/contact?${SUBJECT}`);
});

test("a booking page of the company's own is left as it is", async () => {
  const booking = 'https://example.com/contact';
  const { view, links } = await shown(TRADE, '', '[Talk]([[booking]])', {
    'content/site.yaml': fixtureText('content/site.yaml').replace('booking:', `booking: ${booking}`),
  });
  expect([view.actions[0].link, links['[[booking]]']]).toEqual([booking, booking]);
});

test("an article's contact link names the article", async () => {
  const fields = 'excerpt: About it.\nauthor: editorial\ndate: 2024-03-01\ncategory: ai';
  const { view } = await shown('content/articles/oil.mdx', fields, 'Words.');
  expect(view.texts.contact.link).toBe(`/contact?${SUBJECT}`);
});

test.each([
  ['content/pages/oil.mdx', '', '/contact'],
  ['content/pages/oil.mdx', 'enquirySubject: An audit', '/contact?subject=An+audit'],
  [TRADE, 'enquirySubject: "[[projects]] wells"', '/contact?subject=15%2B+wells'],
])('%s with "%s" links to %s', async (file, field, link) => {
  const actions = 'actions:\n  - label: Talk\n    link: /contact';
  const { view, links } = await shown(file, `${field}\n${actions}`, '[Talk](/contact)');
  expect([view.actions[0].link, links['/contact']]).toEqual([link, link]);
});

test('two pages with the same body are each compiled with their own subject', async () => {
  const trade = (title) =>
    `---\ntitle: ${title}\ndescription: Its paperwork.\n---\n\n<Button href="[[booking]]">Talk</Button>\n`;
  const files = { [TRADE]: trade('Oil'), 'content/industries/gas.mdx': trade('Gas') };
  const project = makeProject(files);
  const cache = new DiskCache(project, 'compiled');
  const { pages } = sitePages(project, await makeSite(files), { SITE_URL: 'https://example.com' }, cache);
  for (const title of ['Oil', 'Gas']) {
    const { body } = await pages.get(`/industries/${title.toLowerCase()}`)();
    expect(body.mdx).toContain(`href: "/contact?subject=${title}"`);
  }
});
