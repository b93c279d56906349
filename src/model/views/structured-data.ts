import type { Page, Site } from '../site.ts';
import type { LabelledLink } from '../views.ts';
import { startOfDay } from './start-of-day.ts';

interface Summary {
  siteUrl: string;
  url: string;
  description: string;
  image: string;
  parent: LabelledLink | undefined;
}

/** JSON that no text can use to end its script element or to open a comment in it. */
export const scriptJson = (value: unknown): string => JSON.stringify(value).replaceAll('<', '\\u003c');

const publisher = ({ data }: Site, siteUrl: string): object => ({
  '@type': 'Organization',
  name: data.company.name,
  url: new URL('/', siteUrl).href,
  logo: new URL('/icon-512.png', siteUrl).href,
});

function organisation(site: Site, siteUrl: string): object {
  const { email, phone, city, country, social } = site.data.company;
  return {
    ...publisher(site, siteUrl),
    email,
    telephone: phone,
    address: { '@type': 'PostalAddress', addressLocality: city, addressCountry: country },
    sameAs: social.map(({ link }) => new URL(link, siteUrl).href),
  };
}

function subjectOf(page: Page, site: Site, { siteUrl, url, description, image }: Summary): object {
  const { title, updated } = page.fields;
  const company = publisher(site, siteUrl);
  if (page.collection === 'products' || page.collection === 'services')
    return { '@type': 'Service', name: title, description, url, provider: company };
  if (page.collection !== 'articles') return { '@type': 'WebPage', name: title, description, url };
  const { date } = page.fields;
  const { timeZone } = site.data.company;
  const author = site.data.authors[page.fields.author];
  return {
    '@type': 'Article',
    headline: title,
    description,
    image,
    datePublished: startOfDay(date, timeZone),
    dateModified: startOfDay(updated ?? date, timeZone),
    author: { '@type': author?.team ? 'Organization' : 'Person', name: author?.name },
    publisher: company,
    mainEntityOfPage: url,
  };
}

function breadcrumbs(page: Page, { data }: Site, { siteUrl, parent }: Summary): object {
  const trail = [
    { label: data.texts.shell.home, link: '/' },
    ...(parent ? [parent] : []),
    { label: page.fields.title, link: page.address },
  ];
  return {
    '@type': 'BreadcrumbList',
    itemListElement: trail.map(({ label, link }, index) => ({
      '@type': 'ListItem',
      position: index + 1,
      name: label,
      item: new URL(link, siteUrl).href,
    })),
  };
}

/** The page's JSON-LD: the organisation on the home page, and elsewhere its subject and its breadcrumbs. */
export function structuredData(page: Page, site: Site, summary: Summary): object {
  const context = { '@context': 'https://schema.org' };
  if (page.address === '/') return { ...context, ...organisation(site, summary.siteUrl) };
  return { ...context, '@graph': [subjectOf(page, site, summary), breadcrumbs(page, site, summary)] };
}
