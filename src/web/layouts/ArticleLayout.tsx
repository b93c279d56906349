import clsx from 'clsx';
import type { ReactNode } from 'react';
import { ArticleCards } from '../../blocks/articles/ArticleCards.tsx';
import { coverOf } from '../../blocks/articles/Cover.tsx';
import { Section } from '../../blocks/section/Section.tsx';
import { Tags } from '../../blocks/tags/Tags.tsx';
import type { articles } from '../../model/collections/article.ts';
import type { ViewOf } from '../../model/collections/define.ts';
import type { DownloadsView } from '../../model/views/page.ts';
import { ArrowLink } from '../ui/ArrowLink.tsx';
import { Band } from '../ui/Band.tsx';
import { Link } from '../ui/Link.tsx';
import { Photo } from '../ui/Photo.tsx';
import { Portrait } from '../ui/Portrait.tsx';
import { Downloads } from './Downloads.tsx';
import type { LayoutProps } from './PageLayout.tsx';
import { Trail } from './Trail.tsx';

type ArticleView = ViewOf<typeof articles> & DownloadsView;

function Contents({ view: { contents, texts } }: { view: ArticleView }): ReactNode {
  if (contents.length < 2) return null;
  return (
    <nav
      aria-label={texts.contents}
      className="self-start lg:sticky lg:top-28 lg:col-start-2 lg:row-start-1 lg:max-h-[calc(100dvh-9rem)] lg:overflow-y-auto print:hidden"
    >
      <p className="label border-b border-ink pb-3 text-brand">{texts.contents}</p>
      <ol className="divide-y divide-rule text-small">
        {contents.map(({ id, text }) => (
          <li key={id}>
            <a
              href={`#${id}`}
              className="block pt-2.5 pb-2 text-muted -outline-offset-2 hover:text-ink hover:underline pointer-coarse:py-3"
            >
              {text}
            </a>
          </li>
        ))}
      </ol>
    </nav>
  );
}

function AuthorName({
  link,
  className,
  children,
}: {
  link?: string;
  className: string;
  children: string;
}): ReactNode {
  if (!link) return <span className={className}>{children}</span>;
  return (
    <Link href={link} className={`${className} underline underline-offset-4`}>
      {children}
    </Link>
  );
}

function Author({ view: { author, profile, links } }: { view: ArticleView }): ReactNode {
  const { role, bio, image } = profile ?? {};
  if (!role && !bio && !image) return null;
  return (
    <div className="flex items-start gap-4 py-2">
      {image && <Portrait image={image} size={72} />}
      <div className="min-w-0 space-y-1">
        <p>
          <AuthorName link={links.author} className="font-semibold">
            {author}
          </AuthorName>
          {role && <span className="note mt-1 block text-muted">{role}</span>}
        </p>
        {bio && <p className="text-muted">{bio}</p>}
      </div>
    </div>
  );
}

export function ArticleLayout({ view, children, callToAction }: LayoutProps<ArticleView>): ReactNode {
  const { author, links, image, imageAlt = '', related, texts } = view;
  return (
    <>
      <article>
        <Band className="border-t-0 max-md:[&>.wrap]:pt-9 [&>.wrap]:pb-12">
          <div
            className={clsx(
              'grid grid-cols-1 items-center gap-x-14 gap-y-8',
              !image && 'lg:grid-cols-[minmax(0,1fr)_24rem]',
            )}
          >
            <div>
              <Trail parent={texts.parent} label={view.categoryLabel} link={links.category} />
              <h1 className="mt-5 max-w-[24ch] text-title">{view.title}</h1>
              <p className="mt-6 max-w-[58ch] text-lead text-muted">{view.excerpt}</p>
              <p className="note mt-8 flex flex-wrap gap-x-6 gap-y-1 text-muted">
                <AuthorName link={links.author} className="-my-3.5 py-3.5 text-ink">
                  {author}
                </AuthorName>{' '}
                <time dateTime={view.date}>{view.dateText}</time> <span>{view.readTime}</span>
              </p>
              <Downloads downloads={view.downloads} />
            </div>
            {!image && <div className="grid lg:min-h-76 print:hidden">{coverOf(view)}</div>}
          </div>
        </Band>
        <Band className="[&>.wrap]:[--space:3rem] [&>.wrap]:pb-20">
          <div className="grid grid-cols-1 justify-between gap-x-14 gap-y-10 lg:grid-cols-[minmax(0,44rem)_17rem] print:block">
            <Contents view={view} />
            <div
              data-article-body
              className="article-body flow [--gap:1.75rem] md:text-[1.1875rem] print:text-[11pt]"
            >
              {image && <Photo image={image} alt={imageAlt} className="w-full border border-rule" isUrgent />}
              {children}
              <div data-not-in-feed className="mt-12 space-y-4 border-t border-ink pt-6 text-card">
                <Tags items={view.tags} links={links.tags} />
                <Author view={view} />
                <p>{texts.contactText}</p>
                <ArrowLink {...texts.contact} />
              </div>
            </div>
          </div>
        </Band>
      </article>
      {related.length > 0 && (
        <div className="print:hidden">
          <Section id="related" tone="band" title={texts.relatedTitle}>
            <ArticleCards articles={related} coverOf={coverOf} onPhones="swiped" />
          </Section>
        </div>
      )}
      {callToAction}
    </>
  );
}
