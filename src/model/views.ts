// The shapes that the pipeline hands to browser code: small, and ready to render.
import type { IconShape, Resolved, ResponsiveImage } from './assets.ts';
import type { FieldsOf, PageCollection } from './collections/index.ts';
import type { SiteData } from './data/index.ts';
import type { PictureData } from './picture.ts';
import type { Heading } from './site.ts';

type Advisor = SiteData['advisor'];
type Texts = SiteData['texts'];
type Forms = SiteData['forms'];

export interface LabelledLink {
  label: string;
  link: string;
}

export interface HeadTag {
  tag: 'meta' | 'link' | 'script';
  attributes: Record<string, string>;
  text?: string;
}

export interface PageHead {
  title: string;
  tags: HeadTag[];
}

export interface RelatedPage {
  title: string;
  description?: string;
  address: string;
  figure?: string;
}

export interface LandingView {
  anchor?: string;
  parent?: LabelledLink;
  label?: string;
  heading: string;
  lead?: string;
  actions: LabelledLink[];
  totals: { value: string; label: string }[];
  picture?: PictureData;
  image?: ResponsiveImage;
  imageAlt?: string;
  related?: { title: string; pages: RelatedPage[] };
  closing: boolean;
  /** Where the usual closing button goes from this page. */
  closingLink?: string;
}

export interface ProductView extends LandingView {
  price?: { amount: string; period: string; compare: LabelledLink };
}

export interface CaseStudyView extends LandingView {
  client: { label: string; name: string };
  builtWith: { label: string; tools: string[] };
  results: LandingView['totals'];
}

export interface ArticleCard {
  address: string;
  title: string;
  excerpt: string;
  author: string;
  date: string;
  dateText: string;
  readTime: string;
  category: FieldsOf<'articles'>['category'];
  categoryLabel: string;
  tags: string[];
  image?: ResponsiveImage;
}

export interface ArticleView extends ArticleCard {
  imageAlt?: string;
  authorBio?: string;
  contents: Omit<Heading, 'line'>[];
  related: ArticleCard[];
  texts: Pick<Texts['articles'], 'parent' | 'contents' | 'relatedTitle' | 'contactText' | 'contact'>;
}

export type CardOf<Name extends PageCollection, Key extends keyof FieldsOf<Name>> = Resolved<
  Pick<FieldsOf<Name>, Key>
> & { address: string; title: string };

export interface FilterOption {
  id: string;
  label: string;
  icon?: IconShape;
}

export type PricedPlan = SiteData['pricing']['plans'][number] & {
  monthly: string;
  annualPerMonth: string;
  annualNotes: string[];
  links: { monthly: string; annual: string };
};

/** What `import … from 'site:<name>'` gives. Each is its own module, so a page loads only those it uses. */
export interface Views {
  shell: {
    company: SiteData['company'];
    menus: (LabelledLink & { id: MenuId })[];
    navigation: Pick<SiteData['navigation'], 'links' | 'action' | 'footer' | 'legal'>;
    texts: Pick<Texts, 'shell' | 'error' | 'labels' | 'closing' | 'contact'>;
    forms: Pick<Forms, 'privacy' | 'newsletter'> & Pick<Forms['contact'], 'invalidEmail' | 'mail'>;
    chat: Pick<Advisor['chat'], 'open' | 'loadFailed'>;
    search: Pick<Advisor['search'], 'open' | 'loadFailed'>;
  };
  'contact-form': Forms['contact'];
  menus: Resolved<Pick<SiteData['navigation'], MenuId>> & {
    industryLinks: CardOf<'industries', 'summary' | 'icon'>[];
  };
  products: (CardOf<'products', 'description' | 'features' | 'cardPicture' | 'icon'> & { price?: string })[];
  services: CardOf<'services', 'description' | 'outcome' | 'features' | 'popular' | 'featured' | 'core'>[];
  claims: CardOf<'claims', 'description' | 'icon' | 'figure'>[];
  industries: CardOf<'industries', 'description' | 'icon'>[];
  'case-studies': (CardOf<
    'case-studies',
    'description' | 'client' | 'technologies' | 'results' | 'cardPicture' | 'image' | 'imageContain'
  > & { category: string })[];
  /** Only the first page of the list, so that a page's script does not grow with the archive. */
  articles: {
    firstPage: ArticleCard[];
    featured: ArticleCard[];
    total: number;
    pageSize: number;
    categories: FilterOption[];
    texts: Omit<Texts['articles'], 'categories' | keyof ArticleView['texts']>;
  };
  'all-articles': ArticleCard[];
  faq: { categories: FilterOption[]; texts: Omit<Texts['faq'], 'categories'> };
  team: { members: Resolved<SiteData['team']>; texts: Texts['team']; networks: Record<string, string> };
  timeline: SiteData['timeline'];
  advisor: Advisor['box'];
  replies: Pick<Advisor['replies'], 'from' | 'sources' | 'contact'> & {
    errors: Pick<Advisor['errors'], 'http' | 'unreachable' | 'unexpected'>;
  };
  chat: Advisor['chat'];
  search: Advisor['search'];
  titles: { title: string; url: string }[];
  pricing: Pick<SiteData['pricing'], 'annualBadge' | 'terms' | 'paymentPlan'> & {
    plans: PricedPlan[];
    tools: (SiteData['pricing']['tools'][number] & { amount: string })[];
    texts: Texts['pricing'];
  };
}

export type MenuId = 'whoWeAre' | 'services' | 'industries' | 'insights' | 'connect';
export type NotFoundView = Texts['notFound'];

/** The files that a prerendered page refers to. Only the prerenderer sees this. */
export interface ClientAssets {
  styles: { css: string } | { href: string };
  fonts: string[];
  /** The entry script first, then what it imports. */
  scripts: string[];
  /** By address: the page's own chunk first, then what it imports. */
  pages: Record<string, string[]>;
}
