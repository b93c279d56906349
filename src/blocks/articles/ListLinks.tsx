import type { ReactNode } from 'react';
import type { IndexView } from '../../model/collections/articles/index-pages.ts';
import type { LabelledLink } from '../../model/fields.ts';
import { FILTER_BUTTON } from '../../web/ui/FilterButtons.tsx';
import { Icon } from '../../web/ui/Icon.tsx';
import { Link } from '../../web/ui/Link.tsx';

export function CategoryLinks({
  label,
  links,
  current,
}: IndexView['categories'] & { current?: string }): ReactNode {
  return (
    <nav aria-label={label} className="mb-9 flex flex-wrap gap-2">
      {links.map(({ label, icon, link }) => (
        <Link
          key={link}
          href={link}
          aria-current={link === current ? 'true' : undefined}
          className={`${FILTER_BUTTON} aria-[current]:border-ink aria-[current]:bg-ink aria-[current]:text-paper`}
        >
          <Icon shape={icon} size={16} />
          {label}
        </Link>
      ))}
    </nav>
  );
}

export function PageLinks({ place, previous, next }: NonNullable<IndexView['pager']>): ReactNode {
  const turn = (rel: string, to?: LabelledLink): ReactNode =>
    to ? (
      <Link href={to.link} rel={rel} className="button button-outline">
        {to.label}
      </Link>
    ) : (
      <span />
    );
  return (
    <nav
      aria-label={place}
      className="mt-11 grid grid-cols-[1fr_auto_1fr] items-center gap-4 *:first:justify-self-start *:last:justify-self-end"
    >
      {turn('prev', previous)}
      <p className="note text-center text-muted">{place}</p>
      {turn('next', next)}
    </nav>
  );
}
