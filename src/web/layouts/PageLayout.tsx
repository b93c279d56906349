import type { ReactNode } from 'react';
import type { LayoutProps } from '../app/page.ts';
import shell from 'site:shell';
import { Section } from '../../blocks/section/Section.tsx';
import type { LandingView } from '../../model/views.ts';
import { LedgerRow, LedgerRows } from '../ui/LedgerRow.tsx';
import { Closing } from './Closing.tsx';
import { Opening } from './Opening.tsx';

interface PageLayoutProps extends LayoutProps<LandingView> {
  /** What a collection adds to the opening. */
  details?: ReactNode;
}

export function PageLayout({ view, details, children, callToAction }: PageLayoutProps): ReactNode {
  const { related, closing } = view;
  return (
    <>
      <Opening view={view}>{details}</Opening>
      {children}
      {related && (
        <Section
          id="related"
          label={related.title === shell.texts.labels.related ? undefined : shell.texts.labels.related}
          title={related.title}
        >
          <LedgerRows>
            {related.pages.map(({ address, title, description, figure }) => (
              <LedgerRow key={address} title={title} href={address} figure={figure}>
                {description}
              </LedgerRow>
            ))}
          </LedgerRows>
        </Section>
      )}
      {callToAction ?? (closing && <Closing link={view.closingLink} />)}
    </>
  );
}
