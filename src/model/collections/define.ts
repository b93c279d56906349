import { z } from 'zod';
import type { Resolved } from '../assets.ts';
import type { SiteData } from '../data/index.ts';
import type { Page, Site } from '../site.ts';
import type { FieldsFrom, PageFields } from './common.ts';

export type SharedWords = Partial<SiteData['texts']['products']>;

/** What a page's structured data is made from. */
export interface About {
  url: string;
  description: string;
  image: string;
  company: object;
}

/** One page of a list that the build makes by itself. */
export interface Index {
  address: string;
  /** The address whose social card it shares. */
  card: string;
  title: string;
  description: string;
  label: string;
  view: object;
}

interface Indexes<Fields> {
  layout: string;
  /** For the check, which may have only some of each page's fields. */
  addresses(all: { fields: Partial<Fields> }[]): string[];
  pages(all: Page<Fields>[], site: Site): Index[];
}

/** All that can differ between collections. Any of it may be left out. */
interface Traits<Fields, View> {
  /** The name of an export in src/web/layouts. */
  layout: string;
  /** The body is one run of text. Otherwise it is put into sections, and the layout also gets a LandingView. */
  isProse?: boolean;
  linksHeadings?: boolean;
  /** The layout ends with others of the collection, under the id "related". */
  showsOthers?: boolean;
  /** Pages with nothing in common: no listing finds them, "index" is the home page, and no enquiry is about one. */
  isGeneral?: boolean;
  /** The field that `npm run new` puts the title in. */
  titledBy: string;
  /** The field that stands in for a missing description. */
  describedBy?: string;
  /** The field with the day of publication. A future day holds a page back, and the newest is listed first. */
  datedBy?: string;
  /** How <Listing> draws it. */
  listing: 'cards' | 'rows';
  /** What each page is about, for the advisor: a thing for sale, a visitor's trade, one client's project, or advice with made-up examples. */
  describes?: 'offer' | 'trade' | 'project' | 'advice';
  /** For pages that touch on every kind of work, and so give way in search to the page that sells it. */
  search?: {
    /** The share of its score that a page keeps, when the question names it and when not. */
    named: number;
    unnamed: number;
    /** Its keywords are other names for its subject, so its opening answers them. */
    keywordsAreNames?: boolean;
  };
  /** The words that its pages share. Left out, they are under "collections" in interface.yaml. */
  words?(texts: SiteData['texts']): SharedWords;
  /** The keys that its "category" field may name. */
  categories?(texts: SiteData['texts']): Record<string, unknown>;
  /** Lists of its pages that get addresses of their own. */
  indexes?: Indexes<Fields>;
  /** What kind of page it is, on its social card. Left out, it is the shared label. */
  label?(page: Page<Fields>, site: Site): string;
  /** A few words beside its title in a list. */
  note?(page: Page<Fields>, site: Site): string;
  /** Words that people might search for, beside its keywords. */
  subjects?(page: Page<Fields>): string[];
  /** What its layout needs. `all` is every page of the collection. */
  view?(page: Page<Fields>, site: Site, all: Page<Fields>[]): View;
  /** The lines that its layout shows before the body, for search. */
  opening?(page: Page<Fields>, site: Site): (string | undefined)[];
  /** Left out, it is a WebPage. */
  structuredData?(page: Page<Fields>, site: Site, about: About): object;
  /** Open Graph's type, and the tags that go with it. */
  openGraph?(page: Page<Fields>, site: Site): Record<string, string | undefined>;
  /** Puts dated pages in the feed. The layout marks their text with data-article-body. */
  feed?(page: Page<Fields>, site: Site): { summary: string; author?: string; categories: string[] };
}

interface Identity<Name> {
  /** Its folder in content/, and its file in templates/. */
  name: Name;
  noun: string;
  /** The start of its addresses. With null, its files are fragments that a block shows. */
  prefix: string | null;
}

export interface Collection<Fields = PageFields, View = object, Name = string>
  extends Identity<Name>, Traits<Fields, View> {
  schema: z.ZodObject;
}

/** The view as its layout receives it. */
export type ViewOf<Definition extends { view?: (...parts: never[]) => unknown }> = Resolved<
  ReturnType<NonNullable<Definition['view']>>
>;

export function defineCollection<const Name, Shape extends z.ZodRawShape, View = object>(
  definition: Identity<Name> & { fields: Shape } & Partial<Traits<FieldsFrom<Shape>, View>>,
): Collection<FieldsFrom<Shape>, View, Name> {
  const { fields, ...own } = definition;
  return {
    layout: 'PageLayout',
    titledBy: 'title',
    listing: 'cards',
    ...own,
    schema: z.strictObject(fields),
  };
}

export const figuresLine = (figures: PageFields['totals'] = []): string =>
  figures.map(({ value, label }) => `${value} ${label}`).join(' · ');
