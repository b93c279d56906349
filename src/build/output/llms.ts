import { oneLine } from '../../common/one-line.ts';
import { ownListed } from '../../model/languages.ts';
import type { Page, Site } from '../../model/site.ts';
import { descriptionOf, parentOf } from '../../model/views/head.ts';

/** The site's index for language models, in the Markdown form of llmstxt.org. */
export function llmsTextOf(site: Site, siteUrl: string): string {
  const { name, tagline } = site.data.company;
  const link = (page: Page): string => {
    const title = oneLine(page.fields.title).replace(/[\\[\]]/g, '\\$&');
    return `- [${title}](${new URL(page.address, siteUrl).href}): ${oneLine(descriptionOf(page, site))}`;
  };
  const sections = new Map<string, string[]>([[name, []]]);
  for (const page of site.listed) {
    const heading = parentOf(page, site)?.label ?? name;
    sections.set(heading, [...(sections.get(heading) ?? []), link(page)]);
  }
  for (const edition of site.translations.filter((one) => ownListed(one).length > 0))
    sections.set(edition.language.name, ownListed(edition).map(link));
  const lists = [...sections].map(([heading, links]) => `## ${oneLine(heading)}\n\n${links.join('\n')}`);
  return `${[`# ${oneLine(name)}`, `> ${oneLine(tagline)}`, ...lists].join('\n\n')}\n`;
}
