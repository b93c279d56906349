import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Button } from '../../blocks/button/Button.tsx';
import { drawParts } from '../../blocks/picture/Parts.tsx';
import { Picture } from '../../blocks/picture/Picture.tsx';
import { Figures } from '../../blocks/totals/Totals.tsx';
import type { LandingView } from '../../model/views/page.ts';
import { Band } from '../ui/Band.tsx';
import { Photo } from '../ui/Photo.tsx';
import { Downloads } from './Downloads.tsx';
import { Trail } from './Trail.tsx';

/** Words between *stars* are the machine's, in blue. */
export const headline = (text: string): ReactNode =>
  text.split(/\*(.+?)\*/).map((part, index) =>
    index % 2 ? (
      <span key={index} className="text-pen">
        {part}
      </span>
    ) : (
      part
    ),
  );

export function Actions({ actions }: Pick<LandingView, 'actions'>): ReactNode {
  if (actions.length === 0) return null;
  return (
    <div className="mt-7 flex flex-wrap gap-3 max-sm:*:grow max-sm:*:px-4 sm:mt-8 print:hidden">
      {actions.map(({ label, link }, index) => (
        <Button key={index} href={link} variant={index === 0 ? 'solid' : 'outline'}>
          {label}
        </Button>
      ))}
    </div>
  );
}

/** The owner's photo or screenshot, or else the drawn picture. */
export function Illustration({
  view: { anchor, image, imageAlt = '', picture },
}: {
  view: LandingView;
}): ReactNode {
  if (image) {
    const sizes = '(min-width: 64rem) 490px, 100vw';
    return (
      <Photo image={image} alt={imageAlt} sizes={sizes} className="w-full border border-rule" isUrgent />
    );
  }
  return (
    picture && (
      <div className={clsx(anchor === 'home' && 'plays')}>
        <Picture {...picture}>{drawParts(picture.parts)}</Picture>
      </div>
    )
  );
}

export const BESIDE_A_PICTURE = 'lg:grid-cols-[minmax(0,7fr)_minmax(0,5.4fr)]';

/** The top of most pages. `children` go under the buttons. */
export function Opening({ view, children }: { view: LandingView; children?: ReactNode }): ReactNode {
  const { anchor, parent, label, heading, lead, actions, totals, picture, image } = view;
  const isHome = anchor === 'home';
  const hasPicture = Boolean(image ?? picture);
  return (
    <Band
      id={anchor}
      className={clsx(
        'overflow-x-clip border-t-0 max-md:[&>.wrap]:pt-7 max-md:[&>.wrap]:pb-10',
        !hasPicture && '[&>.wrap]:[--space:clamp(3rem,5vw,4.5rem)]',
      )}
    >
      <div className={clsx('grid grid-cols-1 items-center gap-9 sm:gap-12', hasPicture && BESIDE_A_PICTURE)}>
        <div className="self-start">
          <Trail parent={parent} label={label} />
          <h1 className={clsx('mt-5', isHome ? 'text-display' : 'text-title', !hasPicture && 'max-w-[22ch]')}>
            {headline(heading)}
          </h1>
          {lead && (
            <p
              className={clsx(
                'mt-5 text-lead text-muted sm:mt-6',
                hasPicture ? 'max-w-[44ch]' : 'max-w-[56ch]',
              )}
            >
              {lead}
            </p>
          )}
          <Downloads downloads={view.downloads} />
          <Actions actions={actions} />
          {totals.length > 0 && (
            // Here the figures support the headline, and must not outshout it.
            <div
              className={clsx(
                'mt-9 [--text-result:var(--text-figure)] sm:mt-12',
                hasPicture ? 'max-w-xl' : 'max-w-4xl',
              )}
            >
              <Figures figures={totals} />
            </div>
          )}
          {children}
        </div>
        <Illustration view={view} />
      </div>
    </Band>
  );
}
