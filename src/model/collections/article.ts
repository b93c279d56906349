import { fill } from '../../common/fill.ts';
import { pick } from '../../common/values.ts';
import type { Resolved } from '../assets.ts';
import { articleCategory } from '../categories.ts';
import { authorId, day, flag, text, texts } from '../fields.ts';
import type { Page, Site } from '../site.ts';
import { closestTo } from '../views/closest.ts';
import { linkAbout } from '../views/link-about.ts';
import { formatDay, startOfDay } from '../views/start-of-day.ts';
import { pageFields, type FieldsFrom } from './common.ts';
import { defineCollection } from './define.ts';

const WORDS_A_MINUTE = 200;
const RELATED_COUNT = 3;

const fields = {
  ...pageFields,
  excerpt: text('One or two sentences for its card and under its title.'),
  author: authorId('Who wrote it: a key in data/authors.yaml.'),
  date: day('The day of publication, such as 2024-03-01. A future day holds it back until then.'),
  category: articleCategory,
  tags: texts('Its subjects. A card shows the first three.').default([]),
  featured: flag('True also lists it under Featured Articles.'),
  readTime: text('Such as 8 or "8 min read". Left out, it is worked out at 200 words a minute.')
    .regex(
      /^[1-9]\d{0,2}[\s-]*(m|mins?\.?|minutes?)?(\s+read)?$/i,
      'Write whole minutes, such as 8 or "8 min read".',
    )
    .transform((typed) => Number.parseInt(typed, 10))
    .optional(),
};

type Article = Page<FieldsFrom<typeof fields>>;

const categoryOf = ({ fields }: Article, { data }: Site): string =>
  data.texts.articles.categories[fields.category].label;

const readTimeOf = ({ fields, words }: Article, { data }: Site): string =>
  fill(data.texts.articles.readTime, {
    minutes: fields.readTime ?? Math.max(1, Math.round(words / WORDS_A_MINUTE)),
  });

export const articleCard = (article: Article, site: Site) => ({
  address: article.address,
  ...pick(article.fields, 'title', 'excerpt', 'date', 'category', 'tags', 'image'),
  author: site.data.authors[article.fields.author]?.name ?? article.fields.author,
  dateText: formatDay(article.fields.date),
  readTime: readTimeOf(article, site),
  categoryLabel: categoryOf(article, site),
});

export type ArticleCard = Resolved<ReturnType<typeof articleCard>>;

export const articles = defineCollection({
  name: 'articles',
  noun: 'article',
  prefix: '/articles',
  fields,
  layout: 'ArticleLayout',
  isProse: true,
  linksHeadings: true,
  showsOthers: true,
  describedBy: 'excerpt',
  datedBy: 'date',
  search: { named: 0.75, unnamed: 0.7 },
  words: (texts) => pick(texts.articles, 'parent'),
  label: categoryOf,
  note: readTimeOf,
  subjects: ({ fields }) => fields.tags,
  opening: ({ fields }) => [fields.excerpt],
  view(article, site, all) {
    const { author, imageAlt, title, enquirySubject = title } = article.fields;
    const texts = site.data.texts.articles;
    return {
      ...articleCard(article, site),
      imageAlt,
      authorBio: site.data.authors[author]?.bio,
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
      author: { '@type': author?.team ? 'Organization' : 'Person', name: author?.name },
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
