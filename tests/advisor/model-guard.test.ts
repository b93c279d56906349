import fc from 'fast-check';
import { expect, test } from 'vitest';
import { faultIn } from '../../src/server/advisor/model/guard.ts';
import { plainText, withoutReasoning } from '../../src/server/advisor/model/plain-text.ts';
import { thingsOf } from '../../src/server/advisor/model/prices.ts';

const named = (names) => Object.entries(names).map(([id, name]) => ({ id, name }));
const plans = named({ starter: 'Starter', professional: 'Professional', enterprise: 'Enterprise' });
const tools = named({ llm: 'Custom LLM', bot: 'Support Bot', crm: 'AI-Powered CRM', seo: 'AI SEO Agent' });
const things = thingsOf({ plans, tools });

const passage = (title, text, url = '/pricing#plans') => ({ title, url, text });
const passages = [
  passage('Custom LLM', 'Custom LLM: $599 per month\nA private model for your documents.', '/custom-llm'),
  passage('Pricing: Starter', 'Starter: $299 per month · $2,390 once a year\nA support bot · 24/7 support'),
  passage(
    'How much does it cost?',
    'There are three plans: Starter at $299 a month, Professional at $799 and Enterprise at $1,999. You can also buy one tool, such as the CRM at $249 a month or a support bot at $179. ERPNext is quoted after a call.',
  ),
  passage(
    'Terms',
    'Projects over $10,000 are paid 30% upfront. Simple ones take 2-4 weeks, with a 30-day refund. A dealer saved ₹1,50,000 with n8n and Node.js, and 15+ clients saved $2.3M.',
  ),
  passage('Contact', 'Write to team@acme.test or ring +91 98765 43210, 8am to 6pm.', '/contact'),
];
const fault = (reply, evidence = passages, question = 'How much is it? We have 40 staff and $450.') =>
  faultIn(reply, { evidence, question, things, siteUrl: 'https://acme.test' });

test.each([
  'The Custom LLM costs $599 per month. It is a private model for your documents.',
  'It costs **$599/month**.',
  'Yes, you can get it for USD 599 a month.',
  'Our custom LLM works from your documents. The price is $599.00 monthly.',
  'The LLM is five hundred and ninety-nine US dollars a month.',
  'Custom LLM: $५९९ per month',
  'Starter is $299 a month, or $2,390 if you pay annually, and includes a support bot.',
  'Starter includes a support bot and 24x7 support, and costs $299 a month.',
  'Starter, which comes with a support bot, costs $299 a month.',
  'With the Starter plan you pay $299 a month.',
  'Starter includes a support bot. It costs $299 a month.',
  'An AI-powered support bot costs $179 a month, while the CRM is $249.',
  'Of the two plans, Starter and Professional cost $299 and $799 a month respectively.',
  'You pay $299 a month for Starter, $799 for Professional and $1999 for Enterprise.',
  'Unlike Starter, Professional is $799 a month.',
  'In short, it works from your documents and runs at $599 a month.',
  'A support bot is included in Starter, which costs $299 a month.',
  'Starter includes a support bot, whereas Professional, at $799 a month, adds a CRM.',
  'There are 3 plans:\n1. **Starter** – $299/mo\n2. **Professional** – $799/mo\n3. **Enterprise** – $1,999/mo',
  '### Starter\n- Price: $299 per month\n- Yearly: $2,390',
  'For work above $10k you pay thirty per cent in advance [1].',
  'A simple one takes two to four weeks, and you have 30 days for a refund.',
  'Expect between 2 and 4 weeks. Feel free to ask, e.g. about stock and/or billing.',
  'One dealer saved Rs. 1.5 lakh using n8n and Node.js. Over 15 clients saved 2.3 million dollars.',
  'Mail team@acme.test, or call 098765-43210 from 8 a.m. to 6 p.m.',
  'See [the plans](/pricing#plans), /contact or https://acme.test/custom-llm.',
])('passes: %s', (reply) => {
  expect(fault(reply)).toBeUndefined();
});

const refused = {
  'a currency': ['The Custom LLM costs €599.', 'The Custom LLM is $599 CAD.', 'The Custom LLM is S$599.'],
  'a price': [
    'The Custom LLM costs ₹599 a month.',
    'The Custom LLM costs 599 rupees.',
    'The Custom LLM costs Rs599.',
    'The Custom LLM costs $59.',
    'The Custom LLM costs $599.99.',
    'The Custom LLM costs $599k.',
    'The Custom LLM costs $5**9**99.',
    'The Custom LLM costs $599 a year.',
    'The annual price of Starter is $299.',
    'The Custom LLM costs six hundred dollars.',
    'The Custom LLM costs $٤٩٩.',
    'It fits your $450.',
    'A dealer saved ₹15 lakh.',
    'A dealer saved ₹1.5 crore.',
    'The Custom LLM costs $179 a month.',
    'It costs $179 a month.',
    'ERPNext costs $299 a month.',
    'A website costs $599 a month.',
    'It costs $599 a month for a website.',
    'The Custom LLM is private, and a website costs $599 a month.',
    'The Custom LLM is private. Invoice automation costs $599 a month.',
    'Starter is $799 and Professional is $299.',
    'Starter and Professional cost $799 and $299 respectively.',
    'Starter and Professional both cost $799.',
    'You pay $799 for Starter.',
    'Unlike Starter, Professional is $299 a month.',
    'Professional includes everything in Starter for $299.',
    'The SEO agent costs $299 a month.',
    'The Custom LLM costs $10,000.',
  ],
  'a figure': [
    'It suits your 40 staff.',
    'You pay 15% upfront.',
    'You pay forty percent upfront.',
    'We have 30 clients.',
    'We have 599 clients.',
    'We have 7 offices.',
    'We have 8 offices.',
    'We have 15 years behind us.',
    'It takes 2-4 days.',
    'It takes one week.',
    'It is 3x faster.',
    'It halves your costs.',
    'Thousands of firms use it.',
    'The Custom LLM is free.',
    'The Custom LLM is $599 per user.',
    'The Custom LLM is a one-time $599.',
    'We are ISO27001 certified.',
    'It takes ५ weeks.',
    'It takes 3\u200b0 weeks.',
    'It takes &#53; weeks.',
  ],
  'a script': ['इसकी कीमत पाँच सौ है।'],
  'a link or a contact detail': [
    'See https://other.test/pricing.',
    'See other.test.',
    'See www.acme.test.other.test/pricing',
    'See other[.]test or other dot com.',
    'See [the plans](https://other.test).',
    'See [the plans](offers).',
    'See [other.test](/contact).',
    'See <a href="/offers">this</a>.',
    'See /pricing/offers.',
    'See /custom.',
    'See //other.test',
    'Write to sales@acme.test.',
    'Write to myteam@acme.test.',
    'Ring +91 98765 43211.',
    'Ring +44 98765 43210.',
    'Ring ९८७६५ ००००० today.',
  ],
};

test.each(Object.entries(refused).flatMap(([kind, replies]) => replies.map((reply) => [kind, reply])))(
  'refuses %s: %s',
  (kind, reply) => {
    expect(fault(reply)).toBe(kind);
  },
);

test('"it" is what the question names', () => {
  expect(fault('It is $179 a month.', passages, 'What does a support bot cost?')).toBeUndefined();
  expect(fault('It is $599 a month.', passages, 'What does a support bot cost?')).toBe('a price');
});

const SMALL =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = '  twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
function inWords(n) {
  if (n < 20) return SMALL[n];
  if (n < 100) return TENS[Math.floor(n / 10)] + (n % 10 ? `-${SMALL[n % 10]}` : '');
  const [size, name] = n < 1e3 ? [100, 'hundred'] : n < 1e5 ? [1e3, 'thousand'] : [1e5, 'lakh'];
  return `${inWords(Math.floor(n / size))} ${name}${n % size ? ` and ${inWords(n % size)}` : ''}`;
}

const amount = fc.oneof(fc.integer({ min: 2, max: 999 }), fc.integer({ min: 1000, max: 9_999_999 }));
const spelling = fc.constantFrom(
  String,
  inWords,
  ...['en-US', 'en-IN', 'mr-u-nu-deva', 'en-u-nu-arab', 'en-u-nu-tamldec', 'en-u-nu-fullwide'].map(
    (locale) => (n) => n.toLocaleString(locale, { useGrouping: !locale.endsWith('arab') }),
  ),
  (n) => `${n / 1e3}k`,
  (n) => `${n / 1e5} lakh`,
  (n) => `${(n / 1e7).toFixed(7)} crore`,
);
const UNITS = {
  dollars: ['$#', 'US$ #', '# dollars', 'USD #'],
  rupees: ['₹#', 'Rs. #', '# rupees', '# INR'],
  share: ['#%', '# per cent'],
  days: ['# days', '# working days'],
  count: ['#'],
};
const unit = fc.constantFrom(...Object.keys(UNITS));

test('a figure passes, however it is written, exactly when its value and unit are those of the passage', () => {
  const changes = [
    (n) => n,
    (n) => n,
    (n) => n + 1,
    (n) => n * 10 + 1,
    (n) => Math.floor(n / 10) + 2 * +(n < 20),
  ];
  fc.assert(
    fc.property(
      fc.record({
        n: amount,
        change: fc.constantFrom(...changes),
        spell: spelling,
        known: unit,
        way: fc.nat(),
      }),
      fc.option(unit, { freq: 2 }),
      ({ n, change, spell, known, way }, other) => {
        const [said, ways] = [change(n), UNITS[other ?? known]];
        const evidence = [passage('Results', `They saved ${UNITS[known][0].replace('#', n)} in all.`)];
        const reply = `The saving was ${ways[way % ways.length].replace('#', spell(said))} overall.`;
        const isTrue = said === n && (other ?? known) === known;
        expect(!fault(reply, evidence, reply), reply).toBe(isTrue);
      },
    ),
    { numRuns: 600 },
  );
});

test('a price passes only with its own thing, in any order and wording', () => {
  const wordings = [
    'N costs P a month',
    'N: P',
    'the N is priced at P',
    'P per month for the N',
    '**N** (P/mo)',
  ];
  const claim = fc.record({ thing: fc.nat(2), price: fc.nat(2), wording: fc.constantFrom(...wordings) });
  fc.assert(
    fc.property(
      fc.shuffledSubarray([...plans, ...tools], { minLength: 3, maxLength: 3 }),
      fc.uniqueArray(amount, { minLength: 3, maxLength: 3 }),
      fc.array(claim, { minLength: 1, maxLength: 2 }),
      fc.constantFrom('. ', '\n', ', while '),
      (sold, prices, claims, joint) => {
        const list = sold.map(({ name }, at) => `${name} at $${prices[at]} a month`).join(', ');
        const reply = claims
          .map(({ thing, price, wording }) =>
            wording.replace('P', () => `$${prices[price]}`).replace('N', sold[thing].name),
          )
          .join(joint);
        const isTrue = claims.every(({ thing, price }) => thing === price);
        expect(!fault(reply, [passage('Prices', list)]), reply).toBe(isTrue);
      },
    ),
    { numRuns: 400 },
  );
});

test('an address that the passages lack never passes', () => {
  const path = fc.stringMatching(/^\/z[a-z-]{1,12}$/);
  const address = fc.oneof(fc.webUrl(), fc.domain(), fc.emailAddress(), path);
  const frame = fc.constantFrom(
    'See @.',
    'See (@)',
    '[Here](@)',
    '<a href="@">Here</a>',
    '`@`',
    'Link:@',
    '**@**',
  );
  fc.assert(
    fc.property(address, frame, (link, words) => fault(words.replace('@', () => link)) !== undefined),
    { numRuns: 300 },
  );
});

test.each([
  ['<think>Maybe $5.</think>\n\nYes.', 'Yes.'],
  ['Maybe $5.</think>Yes.', 'Yes.'],
  ['<think>Maybe $5, or', ''],
  [
    '## Plans\n\n* **One**, _two_\n2. `three` [four](/x)\n---\n> five',
    'Plans\n• One, two\n• three four\nfive',
  ],
  ['| Plan | Price |\n|---|---|\n| A | \\$5 |', 'Plan · Price\nA · $5'],
  ['Write to a_b@acme.test &amp; <b>ask</b>.', 'Write to a_b@acme.test & ask.'],
])('shows %j as text', (reply, text) => {
  expect(plainText(withoutReasoning(reply))).toBe(text);
});
