import type { About } from '../collections/define.ts';
import { definitionOf } from '../collections/index.ts';
import type { LabelledLink } from '../fields.ts';
import type { Page, Site } from '../site.ts';

type Summary = Omit<About, 'company'> & { siteUrl: string; parent: LabelledLink | undefined };

const publisher = ({ data }: Site, siteUrl: string): object => ({
  '@type': 'Organization',
  name: data.company.name,
  legalName: data.company.legalName,
  url: new URL('/', siteUrl).href,
  logo: new URL('/icon-512.png', siteUrl).href,
});

function organisation(site: Site, siteUrl: string): object {
  const { email, phone, city, country, social } = site.data.company;
  return {
    ...publisher(site, siteUrl),
    alternateName: site.data.company.shortName,
    email,
    telephone: phone,
    address: { '@type': 'PostalAddress', addressLocality: city, addressCountry: country },
    sameAs: social.map(({ link }) => new URL(link, siteUrl).href),
  };
}

function subjectOf(page: Page, site: Site, { siteUrl, url, description, image }: Summary): object {
  const about = { url, description, image, company: publisher(site, siteUrl) };
  const own = definitionOf(page).structuredData?.(page, site, about);
  return own ?? { '@type': 'WebPage', name: page.fields.title, description, url };
}

function breadcrumbs(page: Page, { data, language }: Site, { siteUrl, parent }: Summary): object {
  const trail = [
    { label: data.texts.shell.home, link: language.home },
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
  if (page.address === site.language.home) return { ...context, ...organisation(site, summary.siteUrl) };
  return { ...context, '@graph': [subjectOf(page, site, summary), breadcrumbs(page, site, summary)] };
}
