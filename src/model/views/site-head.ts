import { scriptOf } from '../../common/languages.ts';
import type { SiteData } from '../data/index.ts';
import { paletteCss } from '../palette.ts';
import type { Site } from '../site.ts';
import type { HeadTag } from './head.ts';
import { dayAfter, startOfDay } from './start-of-day.ts';

/** A file in src/web/app/early, which runs before the first paint. It reads `data` from its own dataset. */
interface EarlyScript {
  early: string;
  data: Record<string, string>;
  isLeftOutOfPreview?: boolean;
}

export type SiteHeadPart = HeadTag | EarlyScript;

const VERIFIERS = {
  google: 'google-site-verification',
  bing: 'msvalidate.01',
  facebook: 'facebook-domain-verification',
};

const style = (text: string): HeadTag => ({ tag: 'style', attributes: {}, text });

const verification = ({ company }: SiteData): HeadTag[] =>
  Object.entries(VERIFIERS).flatMap(([service, name]) => {
    const content = company.verification?.[service as keyof typeof VERIFIERS];
    return content ? { tag: 'meta', attributes: { name, content } } : [];
  });

function announcementDays({ company: { announcement, timeZone } }: SiteData): SiteHeadPart[] {
  const { from, until } = announcement ?? {};
  if (!from && !until) return [];
  const start = (day: string): string => String(Date.parse(startOfDay(day, timeZone)));
  const data = { from: from ? start(from) : '0', until: until ? start(dayAfter(until)) : 'Infinity' };
  return [{ early: 'announcement', data }];
}

const chosenCurrency = ({ pricing: { second } }: SiteData): SiteHeadPart[] =>
  second ? [{ early: 'currency', data: { second: second.currency } }] : [];

const beacon = ({ company }: SiteData): SiteHeadPart[] =>
  company.countVisits ? [{ early: 'count', data: {}, isLeftOutOfPreview: true }] : [];

const languageMenu = (_data: SiteData, { languages }: Site): SiteHeadPart[] =>
  languages.length > 1 ? [{ early: 'languages', data: {} }] : [];

/** Each gives nothing unless the site has set its feature up, so a site pays only for what it uses. */
const features: ((data: SiteData, site: Site) => SiteHeadPart[])[] = [
  verification,
  announcementDays,
  chosenCurrency,
  beacon,
  languageMenu,
];

/** The sheets of styles/optional that its pages have, where there is one of that name. */
export const sheetsOf = ({ data, languages }: Site): string[] => [
  scriptOf(data.company.language),
  ...(languages.length > 1 ? ['languages'] : []),
];

/** What the head of every page ends with. */
export const siteHead = (site: Site): SiteHeadPart[] => [
  style(paletteCss(site.data.company.colour)),
  ...features.flatMap((partsOf) => partsOf(site.data, site)),
];
