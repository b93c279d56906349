import { fill } from '../../../common/fill.ts';
import { pick } from '../../../common/values.ts';
import type { Resolved } from '../../assets.ts';
import { authorId, category, day, flag, inTranslation, text, texts } from '../../fields.ts';
import type { Page, Site } from '../../site.ts';
import { formatDay } from '../../views/format-day.ts';
import { cardPicture, pageFields, type FieldsFrom } from '../common.ts';

const WORDS_A_MINUTE = 200;

export const articleFields = {
  ...pageFields,
  excerpt: text('One or two sentences for its card and under its title.'),
  author: authorId('Who wrote it: a key in data/authors.yaml.'),
  date: day('The day of publication, such as 2024-03-01. A future day holds it back until then.'),
  category: category('articles'),
  tags: inTranslation('shared', texts('Its subjects. A card shows the first three.')).default([]),
  cover: cardPicture.describe(
    'One or two small picture parts for its cover, which otherwise shows its first tag.',
  ),
  featured: flag('True also lists it under Featured Articles.'),
  readTime: text('Such as 8 or "8 min read". Left out, it is worked out at 200 words a minute.')
    .regex(
      /^[1-9]\d{0,2}[\s-]*(m|mins?\.?|minutes?)?(\s+read)?$/i,
      'Write whole minutes, such as 8 or "8 min read".',
    )
    .transform((typed) => Number.parseInt(typed, 10))
    .optional(),
};

export type Article = Page<FieldsFrom<typeof articleFields>>;

export const categoryOf = ({ fields }: Article, { data }: Site): string =>
  data.texts.articles.categories[fields.category]?.label ?? fields.category;

function tagsOf({ fields }: Article, { data }: Site): string[] {
  const names = data.texts.articles.tags;
  return fields.tags.map((tag) => (Object.hasOwn(names, tag) && names[tag]) || tag);
}

export const readTimeOf = ({ fields, words }: Article, { data }: Site): string =>
  fill(data.texts.articles.readTime, {
    minutes: fields.readTime ?? Math.max(1, Math.round(words / WORDS_A_MINUTE)),
  });

export const articleCard = (article: Article, site: Site) => ({
  address: article.address,
  ...pick(article.fields, 'title', 'excerpt', 'date', 'category', 'image', 'cover', 'featured'),
  tags: tagsOf(article, site),
  author: site.data.authors[article.fields.author]?.name ?? article.fields.author,
  dateText: formatDay(article.fields.date, site.data.company.language),
  readTime: readTimeOf(article, site),
  categoryLabel: categoryOf(article, site),
});

export type ArticleCard = Resolved<ReturnType<typeof articleCard>>;
