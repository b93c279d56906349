import { omit, pick } from '../../common/values.ts';
import { later, type Resolved } from '../assets.ts';
import { industries } from '../collections/industry.ts';
import { pagesOf } from '../collections/pages-of.ts';
import { messageField } from '../forms/form.ts';
import type { Site } from '../site.ts';
import { translatedData } from './translated.ts';

const MENUS = ['whoWeAre', 'services', 'industries', 'insights', 'connect'] as const;

const menusData = (site: Site) => ({
  ...pick(site.data.navigation, ...MENUS),
  industryLinks: pagesOf(site, industries).map(({ address, fields: { title, summary, icon } }) => ({
    title,
    description: summary,
    link: address,
    icon,
  })),
});

function navigationData(site: Site) {
  const { navigation } = site.data;
  const panels = menusData(site);
  const filled = MENUS.filter((id) => id !== 'industries' || panels.industryLinks.length > 0);
  return {
    ...pick(navigation, 'links', 'action'),
    menus: filled.map((id) => ({ id, ...pick(navigation[id], 'label', 'link') })),
    panels: later('menus', panels),
  };
}

/** The words round an answer of the advisor, and in place of one. */
export const repliesData = ({ data: { advisor }, forms }: Site) => ({
  ...pick(advisor.replies, 'from', 'sources', 'contact', 'carried'),
  messageField: messageField(forms),
  errors: pick(advisor.errors, 'http', 'unreachable', 'unexpected'),
});

const chatData = (site: Site, apiUrl: string) => ({
  apiUrl,
  translated: translatedData(site),
  texts: site.data.advisor.chat,
  replies: repliesData(site),
});

/** Someone who speaks to their phone says the word that they see, so the name must hold it. */
function chatButtonName({ data: { advisor, texts } }: Site): string {
  const [seen, name] = [texts.shell.chat, advisor.chat.open];
  return name.toLowerCase().includes(seen.toLowerCase()) ? name : `${seen}: ${name}`;
}

/** Every page carries this, so what only an opened menu or dialog shows comes later. */
export function shellData(site: Site, apiUrl: string, hasMenus: boolean) {
  const { advisor, company, forms, texts } = site.data;
  return {
    apiUrl,
    company: pick(company, 'name', 'language', 'email'),
    translated: translatedData(site),
    texts: {
      ...omit(texts.shell, 'home', 'call', 'footerMenu', 'copyright', 'draft', 'scheduled'),
      error: texts.error,
    },
    navigation: hasMenus ? navigationData(site) : undefined,
    chat: {
      open: chatButtonName(site),
      loadFailed: advisor.chat.loadFailed,
      panel: later('chat', chatData(site, apiUrl)),
    },
    search: { ...pick(advisor.search, 'open', 'loadFailed'), dialog: later('search', advisor.search) },
    // The footer has a form, which must be able to say that the network is down.
    forms: {
      privacy: forms.privacy,
      ...pick(forms.contact, 'invalidEmail', 'mail'),
      newsletter: omit(forms.newsletter, 'section', 'box', 'footer', 'subscribed'),
    },
  };
}

export const notFoundData = ({ data, listed, language }: Site) => ({
  ...data.texts.notFound,
  homeLink: language.home,
  search: pick(data.advisor.search, 'nearest', 'startTitle', 'start'),
  titles: later(
    'titles',
    listed.map(({ address, fields }) => ({ title: fields.title, url: address })),
  ),
});

export type MenuId = (typeof MENUS)[number];
export type MenusData = Resolved<ReturnType<typeof menusData>>;
export type RepliesData = ReturnType<typeof repliesData>;
export type ChatData = ReturnType<typeof chatData>;
export type SearchTexts = Site['data']['advisor']['search'];
export type ShellData = Resolved<ReturnType<typeof shellData>>;
export type Navigation = NonNullable<ShellData['navigation']>;
export type NotFoundData = Resolved<ReturnType<typeof notFoundData>>;
