import { expect, test } from 'vitest';
import { makeManifest, page, section } from './site.ts';

const { passages } = await makeManifest();
const textsAt = (url, among = passages) =>
  among
    .filter((passage) => passage.url === url)
    .map(({ text }) => text)
    .join('\n');

test('a section is a passage at its anchor, with facts filled in', () => {
  expect(textsAt('/about#team')).toBe('We have delivered 15+ projects.');
  expect(JSON.stringify(passages)).not.toContain('[[');
});

test('prices, terms, contact details and questions are filed under the section that shows them', () => {
  expect(textsAt('/pricing#plans')).toMatch(/Starter: \$299.*\$2,390/);
  expect(textsAt('/pricing#terms')).toContain('30% upfront and 70% at completion');
  expect(textsAt('/contact#reach-us')).toContain('Mon-Fri 8am to 6pm');
  expect(textsAt('/faq#question-cost')).toBe('Plans start at $299 a month.');
});

test('a product carries its own price', () => {
  expect(textsAt('/support-bots')).toContain('Support Bot: $179');
});

test('a fold is a passage of its own, at its own anchor', async () => {
  const folds = `Asked often.

<Fold title="Is it safe?">Yes, *quite* safe.</Fold>
<Fold title="Who mends it?">We do.</Fold>`;
  const { passages } = await makeManifest({
    'content/pages/help.mdx': page({ title: 'Help' }, section('Questions', folds)),
  });
  expect(passages.filter(({ url }) => url.startsWith('/help#'))).toMatchObject([
    { url: '/help#questions', text: 'Asked often.' },
    { url: '/help#fold-is-it-safe', heading: 'Is it safe?', text: 'Yes, quite safe.' },
    { url: '/help#fold-who-mends-it', heading: 'Who mends it?', text: 'We do.' },
  ]);
});

test('data that no page shows is left out', () => {
  expect(JSON.stringify(passages)).not.toContain('One desk and one client');
});

test('a sample team member is marked as one, and a draft is left out', async () => {
  const { passages } = await makeManifest({
    'content/pages/people.mdx': page({ title: 'People' }, section('Team', '<Team />')),
    'content/pages/secret.mdx': page({ title: 'Secret', draft: true }, 'Unannounced.'),
  });
  expect(textsAt('/people#team', passages)).toBe('Founder (Sample): Scopes each project.');
  expect(JSON.stringify(passages)).not.toContain('Unannounced');
});
