import type { ReactNode } from 'react';
import { Section } from '../../blocks/section/Section.tsx';
import { Tags } from '../../blocks/tags/Tags.tsx';
import { Figures } from '../../blocks/totals/Totals.tsx';
import type { caseStudies } from '../../model/collections/case-study.ts';
import type { ViewOf } from '../../model/collections/define.ts';
import type { LandingView } from '../../model/views/page.ts';
import { PageLayout, type LayoutProps } from './PageLayout.tsx';

export function CaseStudyLayout({
  children,
  ...props
}: LayoutProps<LandingView & ViewOf<typeof caseStudies>>): ReactNode {
  const { client, builtWith, results } = props.view;
  const details = (
    <dl className="mt-10 grid max-w-xl grid-cols-[6rem_minmax(0,1fr)] items-baseline gap-3 border-t border-rule pt-5">
      <dt className="label text-muted">{client.label}</dt>
      <dd>{client.name}</dd>
      <dt className="label text-muted">{builtWith.label}</dt>
      <dd>
        <Tags items={builtWith.tools} />
      </dd>
    </dl>
  );
  return (
    <PageLayout {...props} details={details}>
      <Section tone="band">
        <Figures figures={results} />
      </Section>
      {children}
    </PageLayout>
  );
}
