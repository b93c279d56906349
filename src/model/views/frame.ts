// The parts round a page that are only HTML.
import { contactLink } from '../../common/contact-links.ts';
import { fill } from '../../common/fill.ts';
import { pick } from '../../common/values.ts';
import { serviceNames, tagIds } from '../analytics.ts';
import type { Resolved } from '../assets.ts';
import type { SiteData } from '../data/index.ts';
import type { Site } from '../site.ts';
import { waysToReach, whatsappOf } from './contacts.ts';

export const brandData = ({ data, language }: Site) => ({
  ...pick(data.company, 'name', 'shortName', 'logo', 'logoDark'),
  home: language.home,
});

export function announcementData({ data: { company, texts } }: Site) {
  if (!company.announcement) return undefined;
  const { text, link, from, until } = company.announcement;
  return { label: texts.labels.announcement, text, link, isDated: Boolean(from ?? until) };
}

function consentData({ company, texts: { consent } }: SiteData) {
  const ids = tagIds(company);
  const question = fill(consent.question, { services: serviceNames(company) });
  return ids.length > 0
    ? { ids, question, ...pick(consent, 'title', 'accept', 'decline', 'settings') }
    : undefined;
}

/** The copyright is the legal person's. "Ltd." also ends the sentence. */
function copyrightOf({ company: { name, legalName }, texts: { shell } }: SiteData): string {
  if (!legalName) return shell.copyright;
  const line = shell.copyright.includes(legalName)
    ? shell.copyright
    : shell.copyright.replace(name, () => legalName);
  return line.replace(/(?<!\.)\.\.(?!\.)/, '.');
}

export function footerData({ data }: Site, hasMenus: boolean) {
  const { company, forms, navigation, texts } = data;
  const [whatsapp] = whatsappOf(data);
  return {
    company: pick(company, 'tagline', 'city', 'country'),
    contacts: waysToReach(data).map(({ label, value, link }) => ({
      link,
      text: whatsapp && link === whatsapp.link ? `${label} ${value}` : value,
    })),
    menus: hasMenus
      ? { columns: navigation.footer, social: company.social, invitation: forms.newsletter.footer }
      : undefined,
    legal: navigation.legal,
    texts: { footerMenu: texts.shell.footerMenu, copyright: copyrightOf(data) },
    consent: consentData(data),
    year: new Date().getFullYear(),
  };
}

export const contactBarData = ({ data }: Site) => ({
  call: { label: data.texts.shell.call, link: contactLink(data.company.phone) },
  whatsapp: whatsappOf(data).at(0),
});

export type ContactBarData = ReturnType<typeof contactBarData>;
export type BrandData = Resolved<ReturnType<typeof brandData>>;
export type AnnouncementData = NonNullable<ReturnType<typeof announcementData>>;
export type ConsentData = NonNullable<ReturnType<typeof consentData>>;
export type FooterData = ReturnType<typeof footerData>;
