import { contactLink, namesWhatsapp, whatsappLink } from '../../common/contact-links.ts';
import type { SiteData } from '../data/index.ts';

export interface Contact {
  label: string;
  value: string;
  link?: string;
}

const linked = ({ label, value }: Contact): Contact => ({ label, value, link: contactLink(value, label) });

export const whatsappOf = ({ company: { whatsapp }, texts }: SiteData): Contact[] =>
  whatsapp ? [{ label: texts.contact.whatsapp, value: whatsapp, link: whatsappLink(whatsapp) }] : [];

export const waysToReach = (data: SiteData): Contact[] => [
  linked({ label: data.texts.contact.email, value: data.company.email }),
  linked({ label: data.texts.contact.phone, value: data.company.phone }),
  ...whatsappOf(data),
];

/** The head office has the company's WhatsApp number, unless it lists one of its own. */
export const officesOf = (data: SiteData) =>
  data.company.locations.map(({ contacts, ...office }, place) => {
    // A translation spells it in its own letters.
    const isChat = ({ label }: Contact): boolean =>
      namesWhatsapp(label) || label === data.texts.contact.whatsapp;
    const own = contacts.map((one): Contact => ({
      ...one,
      link: contactLink(one.value, isChat(one) ? 'WhatsApp' : ''),
    }));
    return {
      ...office,
      contacts: [...own, ...(place === 0 && !contacts.some(isChat) ? whatsappOf(data) : [])],
    };
  });
