import { fill } from '../common/fill.ts';
import { localeOf } from '../common/languages.ts';
import type { SiteData } from './data/index.ts';
import type { Allowed } from './security-headers.ts';

type Company = SiteData['company'];

const hosts = (names: string): string[] => names.split(' ').map((name) => `https://${name}`);

const ADS =
  'www.googletagmanager.com www.googleadservices.com www.google.com pagead2.googlesyndication.com googleads.g.doubleclick.net';

/** The hosts are from Google's guide, developers.google.com/tag-platform/security/guides/csp. */
const SERVICES: { name: string; prefix: string; allows: Allowed }[] = [
  {
    name: 'Google Analytics',
    prefix: 'G-',
    allows: {
      'script-src': hosts('*.googletagmanager.com'),
      'img-src': hosts('*.google-analytics.com *.googletagmanager.com'),
      'connect-src': hosts(
        '*.google-analytics.com *.analytics.google.com *.googletagmanager.com www.google.com',
      ),
    },
  },
  {
    name: 'Google Ads',
    prefix: 'AW-',
    allows: {
      'script-src': hosts(ADS),
      'img-src': hosts(`${ADS} google.com www.google.co.in`),
      'connect-src': hosts(`${ADS} google.com www.google.co.in`),
      'frame-src': hosts('www.googletagmanager.com td.doubleclick.net'),
    },
  },
];

export const tagIds = ({ analytics }: Company): string[] => [...new Set(analytics?.google)];

export const servicesOf = (company: Company): typeof SERVICES =>
  SERVICES.filter(({ prefix }) => tagIds(company).some((id) => id.startsWith(prefix)));

export const serviceNames = (company: Company): string =>
  new Intl.ListFormat(localeOf(company.language)).format(servicesOf(company).map(({ name }) => name));

/** Sentences for the privacy page, which follow the settings. */
export function cookieFacts(company: Company, { consent }: SiteData['texts']): Record<string, string> {
  const services = serviceNames(company);
  const filled = (words: string): string => fill(words, { services, settings: consent.settings });
  return {
    cookies: filled(services ? consent.tags : consent.none),
    'cookies-in-full': filled(services ? consent.tagsInFull : consent.noneInFull),
  };
}
