import type { FieldsOf, PageCollection } from '../collections/index.ts';
import type { Site } from '../site.ts';
import type { MenuId, Views } from '../views.ts';
import { omit, pick } from '../../common/values.ts';
import { articleCard, articleListView } from './articles.ts';
import { pagesOf } from './pages-of.ts';
import { priceAt, pricingView } from './pricing.ts';
import type { Unresolved } from './unresolved.ts';

const MENUS: MenuId[] = ['whoWeAre', 'services', 'industries', 'insights', 'connect'];

function cards<Name extends PageCollection, Key extends keyof FieldsOf<Name>>(
  site: Site,
  collection: Name,
  ...keys: Key[]
): (Pick<FieldsOf<Name>, Key> & { address: string; title: string })[] {
  return pagesOf(site, collection).map(({ address, fields }) => ({
    address,
    title: fields.title,
    ...pick(fields, ...keys),
  }));
}

/** What each `site:<name>` module holds. */
export const views: { [Name in keyof Views]: (site: Site) => Unresolved<Views[Name]> } = {
  shell: ({ data: { advisor, company, navigation, texts, forms } }) => ({
    company,
    menus: MENUS.map((id) => ({ id, ...pick(navigation[id], 'label', 'link') })),
    navigation: pick(navigation, 'links', 'action', 'footer', 'legal'),
    texts: pick(texts, 'shell', 'error', 'labels', 'closing', 'contact'),
    forms: { ...pick(forms, 'privacy', 'newsletter'), ...pick(forms.contact, 'invalidEmail', 'mail') },
    chat: pick(advisor.chat, 'open', 'loadFailed'),
    search: pick(advisor.search, 'open', 'loadFailed'),
  }),
  'contact-form': ({ data }) => data.forms.contact,
  menus: (site) => ({
    ...pick(site.data.navigation, ...MENUS),
    industryLinks: cards(site, 'industries', 'summary', 'icon'),
  }),
  products: (site) =>
    cards(site, 'products', 'description', 'features', 'cardPicture', 'icon').map((card) => ({
      ...card,
      icon: card.cardPicture ? undefined : card.icon,
      price: priceAt(card.address, site.data),
    })),
  services: (site) =>
    cards(site, 'services', 'description', 'outcome', 'features', 'popular', 'featured', 'core'),
  claims: (site) => cards(site, 'claims', 'description', 'icon', 'figure'),
  industries: (site) => cards(site, 'industries', 'description', 'icon'),
  'case-studies': (site) =>
    cards(
      site,
      'case-studies',
      'description',
      'category',
      'client',
      'technologies',
      'results',
      'cardPicture',
      'image',
      'imageContain',
    ).map((card) => ({ ...card, category: site.data.texts.caseStudies.categories[card.category] })),
  articles: articleListView,
  'all-articles': (site) => pagesOf(site, 'articles').map((article) => articleCard(article, site)),
  faq: ({ data: { texts } }) => ({
    categories: Object.entries(texts.faq.categories).map(([id, button]) => ({ id, ...button })),
    texts: omit(texts.faq, 'categories'),
  }),
  team: ({ data }) => ({
    members: data.team,
    texts: data.texts.team,
    networks: Object.fromEntries(data.company.social.map(({ network, label }) => [network, label])),
  }),
  timeline: ({ data }) => data.timeline,
  advisor: ({ data }) => data.advisor.box,
  replies: ({ data: { advisor } }) => ({
    ...pick(advisor.replies, 'from', 'sources', 'contact'),
    errors: pick(advisor.errors, 'http', 'unreachable', 'unexpected'),
  }),
  chat: ({ data }) => data.advisor.chat,
  search: ({ data }) => data.advisor.search,
  titles: ({ pages }) => pages.map(({ address, fields }) => ({ title: fields.title, url: address })),
  pricing: ({ data }) => pricingView(data),
};
