import type { PropsWithChildren, ReactNode } from 'react';
import type { IconShape } from '../../../model/assets.ts';
import type { MenusData } from '../../../model/views/shell.ts';
import { ArrowLink } from '../../ui/ArrowLink.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Link } from '../../ui/Link.tsx';

interface MenuRow {
  title: string;
  description?: string;
  link: string;
  icon?: IconShape;
}

export function MenuRows({ rows }: { rows: MenuRow[] }): ReactNode {
  return rows.map(({ title, description, link, icon }, index) => (
    <li key={index} className="border-b border-rule">
      <Link
        href={link}
        className={`group relative flex h-full flex-wrap content-start items-baseline px-2 pt-2 pb-1.5 max-xl:py-2.5 -outline-offset-2 transition-colors hover:bg-wash ${icon ? 'pl-10' : ''}`}
      >
        <Icon shape={icon} size={20} className="absolute left-2 mt-0.5 text-brand" />
        <span className="min-w-0 leading-tight font-semibold underline-offset-4 group-hover:underline">
          {title}
        </span>
        {/* Last for the eye, so that the mark of an untranslated page follows the title. */}
        <span className={`order-1 w-full text-small text-muted ${icon ? 'max-xl:hidden' : ''}`}>
          {description}
        </span>
      </Link>
    </li>
  ));
}

export function TintedColumn({ children }: PropsWithChildren): ReactNode {
  return <div className="flex flex-col items-start gap-2 border-l border-rule bg-band p-7">{children}</div>;
}

export function Promo({ title, text, links }: MenusData['industries']['promo']): ReactNode {
  return (
    <TintedColumn>
      <div className="cloth stitched mb-3 max-h-42 min-h-14 w-full grow rounded-[2px] before:inset-0" />
      <p className="text-h3">{title}</p>
      <p className="text-small text-muted">{text}</p>
      {links.map((link) => (
        <ArrowLink key={link.label} {...link} />
      ))}
    </TintedColumn>
  );
}
