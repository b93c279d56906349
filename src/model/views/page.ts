import type { Page, PageOf, Site } from '../site.ts';
import type {
  ArticleView,
  CaseStudyView,
  LandingView,
  NotFoundView,
  ProductView,
  RelatedPage,
} from '../views.ts';
import { fill } from '../../common/fill.ts';
import { pick } from '../../common/values.ts';
import { articleCard, articleView, formatDay } from './articles.ts';
import { linkFrom } from './enquiry-links.ts';
import { descriptionOf } from './head.ts';
import { priceAt } from './pricing.ts';
import type { Unresolved } from './unresolved.ts';

type LandingPage = Exclude<Page, PageOf<'articles'>>;

/** The words that all pages of this page's collection share. */
export function sharedTexts(
  { collection }: LandingPage,
  { data }: Site,
): Site['data']['texts']['products'] | undefined {
  if (collection === 'pages') return undefined;
  return data.texts[collection === 'case-studies' ? 'caseStudies' : collection];
}

function relatedPages(links: string[], site: Site): RelatedPage[] {
  return links.flatMap((link) => {
    const page = site.pages.find(({ address }) => address === link.replace(/[?#].*/, ''));
    if (!page) return [];
    const price = priceAt(page.address, site.data);
    const kind =
      page.collection === 'articles' ? articleCard(page, site).readTime : sharedTexts(page, site)?.label;
    const figure = price ? `${price} ${site.data.texts.labels.perMonth}` : kind;
    return [{ address: link, title: page.fields.title, description: descriptionOf(page, site), figure }];
  });
}

function landingView(page: LandingPage, site: Site): Unresolved<LandingView> {
  const { fields } = page;
  const shared = sharedTexts(page, site);
  const related = relatedPages(fields.related, site);
  const usualActions = shared?.actions.map(({ label, link }) => ({
    label: fill(label, { title: fields.title }),
    link: fill(link, { title: encodeURIComponent(fields.title) }),
  }));
  return {
    ...pick(fields, 'totals', 'picture', 'image', 'imageAlt'),
    anchor: page.address === '/' ? 'home' : undefined,
    parent: shared?.parent,
    // A headline that is not the title leaves the label to say which page this is.
    label: fields.label ?? (fields.heading ? fields.title : shared?.label),
    heading: fields.heading ?? fields.title,
    lead: fields.lead ?? fields.description,
    actions: (fields.actions ?? usualActions ?? []).map(({ label, link }) => ({
      label,
      link: linkFrom(page, link, site),
    })),
    related:
      related.length > 0
        ? { title: shared?.relatedTitle ?? site.data.texts.labels.related, pages: related }
        : undefined,
    closing: fields.closing && !page.blocks.includes('CallToAction'),
    closingLink: linkFrom(page, site.data.texts.closing.action.link, site),
  };
}

/** The props of the page's layout. */
export function pageView(
  page: Page,
  site: Site,
): Unresolved<LandingView | ProductView | CaseStudyView | ArticleView> {
  if (page.collection === 'articles') {
    const view = articleView(page, site);
    const contact = { ...view.texts.contact, link: linkFrom(page, view.texts.contact.link, site) };
    return { ...view, texts: { ...view.texts, contact } };
  }
  const { texts } = site.data;
  const view = landingView(page, site);
  if (page.collection === 'products') {
    const amount = priceAt(page.address, site.data);
    return {
      ...view,
      price: amount ? { amount, period: texts.labels.perMonth, compare: texts.pricing.compare } : undefined,
    };
  }
  if (page.collection === 'case-studies') {
    const { client, technologies, results } = page.fields;
    return {
      ...view,
      parent: texts.caseStudies.back,
      client: { label: texts.caseStudies.client, name: client },
      builtWith: { label: texts.caseStudies.builtWith, tools: technologies },
      results,
    };
  }
  return view;
}

export function previewBanner(page: Page, { data }: Site): string | undefined {
  if (page.status === 'published') return undefined;
  const { draft, scheduled } = data.texts.shell;
  return page.status === 'scheduled' && page.collection === 'articles'
    ? fill(scheduled, { date: formatDay(page.fields.date) })
    : draft;
}

export const notFoundView = ({ data }: Site): NotFoundView => data.texts.notFound;
