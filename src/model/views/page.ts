import { fill } from '../../common/fill.ts';
import { pick } from '../../common/values.ts';
import type { Resolved } from '../assets.ts';
import { dayOf, definitionOf, sharedWords } from '../collections/index.ts';
import { pagesOf } from '../collections/pages-of.ts';
import { wordsOf } from '../forms/form.ts';
import type { Page, Site } from '../site.ts';
import { linkFrom } from './enquiry-links.ts';
import { descriptionOf } from './head.ts';
import { priceAt } from './pricing.ts';
import { formatDay } from './format-day.ts';

function relatedPages(links: string[], site: Site) {
  return links.flatMap((link) => {
    const page = site.pages.find(({ address }) => address === link.replace(/[?#].*/, ''));
    if (!page) return [];
    const collection = definitionOf(page);
    const price = priceAt(page.address, site.data);
    const kind = collection.note?.(page, site) ?? sharedWords(collection, site.data).label;
    const figures = price?.map(({ line }) => line) ?? (kind ? [kind] : undefined);
    return [{ address: link, title: page.fields.title, description: descriptionOf(page, site), figures }];
  });
}

function landingView(page: Page, site: Site) {
  const { fields } = page;
  const { labels, closing } = site.data.texts;
  const shared = sharedWords(definitionOf(page), site.data);
  const related = relatedPages(fields.related ?? [], site);
  const { relatedTitle = labels.related } = shared;
  const relatedLabel = relatedTitle === labels.related ? undefined : labels.related;
  const usualActions = shared.actions?.map(({ label, link }) => ({
    label: fill(label, { title: fields.title }),
    link: fill(link, { title: encodeURIComponent(fields.title) }),
  }));
  const fromHere = ({ label, link }: typeof closing.action) => ({ label, link: linkFrom(page, link, site) });
  return {
    ...pick(fields, 'image', 'imageAlt'),
    totals: fields.totals ?? [],
    picture: fields.picture && { ...fields.picture, usualCaption: labels.example },
    anchor: page.address === site.language.home ? 'home' : undefined,
    parent: shared.parent,
    // A headline that is not the title leaves the label to say which page this is.
    label: fields.label ?? (fields.heading ? fields.title : shared.label),
    heading: fields.heading ?? fields.title,
    lead: fields.lead ?? fields.description,
    actions: (fields.actions ?? usualActions ?? []).map(fromHere),
    related: related.length > 0 ? { label: relatedLabel, title: relatedTitle, pages: related } : undefined,
    closing:
      fields.closing && !page.hasClosing ? { ...closing, action: fromHere(closing.action) } : undefined,
  };
}

function downloadsView({ address }: Page, { forms, data }: Site) {
  const downloads = Object.values(forms)
    .filter(({ then, download }) => download && then?.replace(/[?#].*/, '') === address)
    .map((form) => ({
      form: form.id,
      words: wordsOf(form, data.forms).sent,
      label: data.forms.download.button,
    }));
  return downloads.length > 0 ? { downloads } : {};
}

export type DownloadsView = ReturnType<typeof downloadsView>;
export type LandingView = Resolved<ReturnType<typeof landingView>> & DownloadsView;

/** The props of the page's layout. */
export function pageView(page: Page, site: Site): object {
  const collection = definitionOf(page);
  const own = collection.view?.(page, site, pagesOf(site, collection));
  return { ...(!collection.isProse && landingView(page, site)), ...downloadsView(page, site), ...own };
}

export function previewBanner(page: Page, { data }: Site): string | undefined {
  const { draft, scheduled } = data.texts.shell;
  if (page.status === 'scheduled')
    return fill(scheduled, { date: formatDay(dayOf(page) ?? '', data.company.language) });
  return page.status === 'draft' ? draft : undefined;
}
