import type { BlockName } from '../../blocks/index.ts';
import type { Passage } from '../../model/manifest.ts';
import type { Page, Site } from '../../model/site.ts';
import { questionAnchor } from '../../model/addresses.ts';
import { formatMoney } from '../../model/facts.ts';

type Content = Pick<Passage, 'heading' | 'text'> &
  Partial<Pick<Passage, 'kind' | 'keywords'>> & { anchor?: string };

type Tool = Site['data']['pricing']['tools'][number];

const lines = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join('\n');

function plans({ data: { pricing, texts } }: Site): Content[] {
  const money = (amount: number): string => formatMoney(amount, pricing.currency);
  return pricing.plans.map(({ name, description, monthlyPrice, annualPrice, features }) => ({
    heading: name,
    text: lines(
      `${name}: ${money(monthlyPrice)} ${texts.labels.perMonth} · ${texts.pricing.yearlyTotal.replace('{amount}', () => money(annualPrice))}`,
      description,
      features.join(' · '),
    ),
    keywords: [texts.pricing.monthly, texts.pricing.annual, pricing.annualBadge],
  }));
}

function toolContent({ name, price, description }: Tool, { data: { pricing, texts } }: Site): Content {
  const text = lines(
    `${name}: ${formatMoney(price, pricing.currency)} ${texts.labels.perMonth}`,
    description,
  );
  return { heading: name, text };
}

const tools = (site: Site): Content[] => site.data.pricing.tools.map((tool) => toolContent(tool, site));

/** The price that a product's layout shows. It is found by the title of the page that lists all prices. */
export function priceOn({ address }: Page, site: Site): Content[] {
  const keywords = (): string[] =>
    site.pages.filter(({ blocks }) => blocks.includes('PricingTools')).map(({ fields }) => fields.title);
  return site.data.pricing.tools
    .filter(({ link }) => link === address)
    .map((tool) => ({ ...toolContent(tool, site), heading: '', keywords: keywords() }));
}

const terms = ({ data: { pricing }, facts }: Site): Content[] => [
  ...pricing.terms.map(({ title, text }) => ({ heading: title, text: `${title}: ${text}` })),
  { heading: pricing.paymentPlan.title, text: `${pricing.paymentPlan.title}: ${facts['payment-stages']}` },
];

function contactDetails({ data: { company, texts } }: Site): Content[] {
  const { email, phone, address, hours } = texts.contact;
  const text = lines(
    `${email}: ${company.email}`,
    `${phone}: ${company.phone}`,
    `${address}: ${company.locations[0]?.addresses.join(', ')}`,
    `${hours}: ${company.hours}`,
  );
  return [{ heading: '', text, keywords: [email, phone, hours] }];
}

const locations = ({ data: { company, texts } }: Site): Content[] =>
  company.locations.map(({ title, addresses, contacts }) => ({
    heading: title,
    text: lines(
      `${title}: ${addresses.join(', ')}`,
      ...contacts.map(({ label, value }) => `${label}: ${value}`),
    ),
    keywords: [texts.contact.address],
  }));

const listOf = (rows: string[]): Content[] =>
  rows.length > 0 ? [{ kind: 'section', heading: '', text: lines(...rows) }] : [];

const team = ({ data }: Site): Content[] =>
  listOf(
    data.team.map(
      ({ name, role, bio, sample }) =>
        `${[name, role].filter(Boolean).join(', ')}${sample ? ` (${data.texts.labels.sample})` : ''}: ${bio}`,
    ),
  );

const timeline = ({ data }: Site): Content[] =>
  listOf(data.timeline.map(({ year, event, description }) => `${year} · ${event}: ${description}`));

/** By title alone, as each product has a page that speaks for it. */
function products({ pages, data: { texts } }: Site): Content[] {
  const titles = pages.flatMap(({ collection, fields }) => (collection === 'products' ? [fields.title] : []));
  const { parent, label } = texts.products;
  return titles.length > 0 ? [{ heading: parent.label, text: titles.join(' · '), keywords: [label] }] : [];
}

const questions = (site: Site): Content[] =>
  site.questions.map(({ file, fields, sections }) => ({
    anchor: questionAnchor(file),
    kind: 'question',
    heading: fields.question,
    text: lines(...sections.map(({ text }) => text)),
  }));

/** The words that a block brings to a page from other files, which the page's own text does not hold. */
export const blockPassages: Partial<Record<BlockName, (site: Site) => Content[]>> = {
  ProductCards: products,
  PricingPlans: plans,
  PricingTools: tools,
  PricingTerms: terms,
  ContactDetails: contactDetails,
  Locations: locations,
  Team: team,
  Timeline: timeline,
  Faq: questions,
};
