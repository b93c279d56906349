import type { ReactNode } from 'react';
import { Button } from '../../blocks/button/Button.tsx';
import { CallToAction } from '../../blocks/call-to-action/CallToAction.tsx';
import { InCurrency } from '../../blocks/pricing/InCurrency.tsx';
import { Row, Rows } from '../../blocks/rows/Rows.tsx';
import { Section } from '../../blocks/section/Section.tsx';
import type { LandingView } from '../../model/views/page.ts';
import { Opening } from './Opening.tsx';

export interface LayoutProps<View> {
  view: View;
  children: ReactNode;
  /** The page's own closing band, which goes after whatever the layout adds. */
  callToAction?: ReactNode;
}

interface PageLayoutProps extends LayoutProps<LandingView> {
  /** A collection's own top of the page. */
  opening?: ReactNode;
}

export function PageLayout({ view, opening, children, callToAction }: PageLayoutProps): ReactNode {
  const { related, closing } = view;
  return (
    <>
      {opening ?? <Opening view={view} />}
      {children}
      {related && (
        <Section id="related" label={related.label} title={related.title}>
          <Rows>
            {related.pages.map(({ address, title, description, figures }) => (
              <Row
                key={address}
                title={title}
                href={address}
                figure={figures && <InCurrency values={figures} />}
              >
                {description}
              </Row>
            ))}
          </Rows>
        </Section>
      )}
      {callToAction ??
        (closing && (
          <CallToAction title={closing.title} text={closing.text}>
            <Button href={closing.action.link} variant="solid">
              {closing.action.label}
            </Button>
          </CallToAction>
        ))}
    </>
  );
}
