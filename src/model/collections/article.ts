import { pick } from '../../common/values.ts';
import { closestTo } from '../views/closest.ts';
import { linkAbout } from '../views/link-about.ts';
import { startOfDay } from '../views/start-of-day.ts';
import { articleCard, articleFields, categoryOf, readTimeOf } from './articles/card.ts';
import { indexPages } from './articles/index-pages.ts';
import { ARTICLES, listAddress, listsOf } from './articles/lists.ts';
import { defineCollection } from './define.ts';

const RELATED_COUNT = 3;

export const articles = defineCollection({
  name: 'articles',
  noun: 'article',
  prefix: ARTICLES,
  fields: articleFields,
  layout: 'ArticleLayout',
  isProse: true,
  linksHeadings: true,
  showsOthers: true,
  describedBy: 'excerpt',
  datedBy: 'date',
  describes: 'advice',
  search: { named: 0.75, unnamed: 0.7 },
  words: (texts) => pick(texts.articles, 'parent'),
  categories: (texts) => texts.articles.categories,
  indexes: {
    layout: 'ArticleIndexLayout',
    addresses: (all) =>
      [...listsOf(all).values()].flatMap(({ pages }) => pages.map(({ address }) => address)),
    pages: indexPages,
  },
  label: categoryOf,
  note: readTimeOf,
  subjects: ({ fields }) => fields.tags,
  opening: ({ fields }) => [fields.excerpt],
  view(article, site, all) {
    const { author, category, tags, imageAlt, title, enquirySubject = title } = article.fields;
    const texts = site.data.texts.articles;
    return {
      ...articleCard(article, site),
      imageAlt,
      profile: site.data.authors[author],
      links: {
        category: listAddress(all, 'category', category),
        author: listAddress(all, 'author', author),
        tags: tags.map((tag) => listAddress(all, 'tag', tag)),
      },
      contents: article.headings
        .filter(({ depth, text }) => depth === 2 && text)
        .map((heading) => pick(heading, 'id', 'text')),
      related: closestTo(article, all, RELATED_COUNT).map((other) => articleCard(other, site)),
      texts: {
        ...pick(texts, 'parent', 'contents', 'relatedTitle', 'contactText'),
        contact: { ...texts.contact, link: linkAbout(enquirySubject, texts.contact.link, site) },
      },
    };
  },
  openGraph: ({ fields: { date, updated } }, { data: { company } }) => ({
    'og:type': 'article',
    'article:published_time': startOfDay(date, company.timeZone),
    'article:modified_time': updated && startOfDay(updated, company.timeZone),
  }),
  structuredData({ fields }, { data }, { description, image, company, url }) {
    const author = data.authors[fields.author];
    return {
      '@type': 'Article',
      headline: fields.title,
      description,
      image,
      datePublished: startOfDay(fields.date, data.company.timeZone),
      dateModified: startOfDay(fields.updated ?? fields.date, data.company.timeZone),
      author: {
        '@type': author?.team ? 'Organization' : 'Person',
        name: author?.name,
        jobTitle: author?.team ? undefined : author?.role,
      },
      publisher: company,
      mainEntityOfPage: url,
    };
  },
  feed: (article, site) => ({
    summary: article.fields.excerpt,
    author: site.data.authors[article.fields.author]?.name,
    categories: [categoryOf(article, site), ...article.fields.tags],
  }),
});
