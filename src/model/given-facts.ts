// Facts that are worked out from the content. One of the same id in facts.yaml takes the place of any of them.
import { whatsappLink } from '../common/contact-links.ts';
import { localeOf } from '../common/languages.ts';
import { cookieFacts } from './analytics.ts';
import { countingFacts } from './counting.ts';
import type { SiteData } from './data/index.ts';
import { currencyName, priceLists } from './prices.ts';

type Facts = Record<string, string>;

export const GIVEN_FACT =
  /^((short|legal)-name|whatsapp(-link)?|currency|tax-note|cookies(-in-full)?|counting|unanswered|count-.*)$/;

const nameFacts = ({ name, shortName = name, legalName = name, whatsapp }: SiteData['company']): Facts => ({
  'short-name': shortName,
  'legal-name': legalName,
  ...(whatsapp && { whatsapp, 'whatsapp-link': whatsappLink(whatsapp) }),
});

function currencyFacts(
  pricing: SiteData['pricing'],
  { pricing: words }: SiteData['texts'],
  language = 'en',
): Facts {
  const lists = priceLists(pricing);
  const isShared = lists.every(({ taxNote }) => taxNote === pricing.taxNote);
  const names = lists.map(({ currency }) => currencyName(currency, language));
  return {
    currency: new Intl.ListFormat(localeOf(language), { type: 'disjunction' }).format(names),
    'tax-note': isShared ? (pricing.taxNote ?? words.beforeTax) : words.taxAsMarked,
  };
}

export function givenFacts(
  { company, pricing, texts }: Partial<SiteData>,
  pages: Record<string, number>,
): Facts {
  const counts = { ...pages, ...(pricing && { plans: pricing.plans.length, tools: pricing.tools.length }) };
  const inWords = (count: number): string => texts?.labels.numbers[count] ?? String(count);
  return {
    ...(company && nameFacts(company)),
    ...(company && texts && cookieFacts(company, texts)),
    ...(company && texts && countingFacts(company, texts)),
    ...(pricing && texts && currencyFacts(pricing, texts, company?.language)),
    ...Object.fromEntries(Object.entries(counts).map(([name, count]) => [`count-${name}`, inWords(count)])),
  };
}
