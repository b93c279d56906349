import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Tags } from '../../blocks/tags/Tags.tsx';
import { Figures } from '../../blocks/totals/Totals.tsx';
import type { caseStudies } from '../../model/collections/case-study.ts';
import type { ViewOf } from '../../model/collections/define.ts';
import type { LandingView } from '../../model/views/page.ts';
import { Band } from '../ui/Band.tsx';
import { Downloads } from './Downloads.tsx';
import { Actions, BESIDE_A_PICTURE, headline, Illustration } from './Opening.tsx';
import { PageLayout, type LayoutProps } from './PageLayout.tsx';
import { Trail } from './Trail.tsx';

type CaseStudyView = LandingView & ViewOf<typeof caseStudies>;

/** The result comes first, on cloth. What was built, and for whom, follows. */
function Result({ view }: { view: CaseStudyView }): ReactNode {
  const { client, builtWith, totals, image, picture } = view;
  return (
    <>
      <Band tone="cloth" className="max-md:[&>.wrap]:pt-9 max-md:[&>.wrap]:pb-11 md:[&>.wrap]:[--space:4rem]">
        <Trail parent={view.parent} label={view.label} />
        <h1 className="mt-5 mb-9 max-w-[24ch] text-title md:mb-14">{headline(view.heading)}</h1>
        <div className="max-sm:[--text-result:3.25rem] [&>dl>:first-child_dd]:text-haldi">
          <Figures figures={view.results} />
        </div>
      </Band>
      <Band tone="band" className="overflow-x-clip border-t-0 [&>.wrap]:[--space:clamp(2.75rem,5vw,4.5rem)]">
        <div className={clsx('grid grid-cols-1 items-center gap-10', (image ?? picture) && BESIDE_A_PICTURE)}>
          <div className="max-w-xl space-y-8">
            <p className="text-h3 leading-tight font-normal">{view.lead}</p>
            {totals.length > 0 && <Figures figures={totals} />}
            <dl className="grid grid-cols-[6rem_minmax(0,1fr)] items-baseline gap-3 border-t border-ink pt-5">
              <dt className="label text-muted">{client.label}</dt>
              <dd>{client.name}</dd>
              <dt className="label text-muted">{builtWith.label}</dt>
              <dd>
                <Tags items={builtWith.tools} />
              </dd>
            </dl>
            <Downloads downloads={view.downloads} />
            <Actions actions={view.actions} />
          </div>
          <Illustration view={view} />
        </div>
      </Band>
    </>
  );
}

export function CaseStudyLayout(props: LayoutProps<CaseStudyView>): ReactNode {
  return <PageLayout {...props} opening={<Result view={props.view} />} />;
}
