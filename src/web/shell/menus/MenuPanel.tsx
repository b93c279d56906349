import type { PropsWithChildren, ReactNode } from 'react';
import type { MenuId, MenusData } from '../../../model/views/shell.ts';
import { ArrowLink } from '../../ui/ArrowLink.tsx';
import { MenuRows, Promo } from './parts.tsx';
import { ServicesMenu } from './ServicesMenu.tsx';

const CENTRED = '-inset-x-20 mx-auto';

function Panel({ className, children }: PropsWithChildren<{ className: string }>): ReactNode {
  return (
    <div
      data-panel
      className={`sheet absolute top-full grid max-h-[calc(100dvh-var(--header)-1rem)] max-w-[calc(100vw-32px)] animate-menu overflow-y-auto shadow-panel ${className}`}
    >
      {children}
    </div>
  );
}

function IndustriesMenu({ industries, industryLinks }: MenusData): ReactNode {
  const { allLabel, link, promo } = industries;
  return (
    <>
      <ul className="mx-5 my-4 grid max-h-(--menu-list) grid-cols-3 gap-x-6 overflow-y-auto">
        <MenuRows rows={industryLinks} />
        <li className="col-start-3 flex items-center px-2 text-card">
          <ArrowLink label={allLabel} link={link} />
        </li>
      </ul>
      <Promo {...promo} />
    </>
  );
}

export function MenuPanel({ id, menus }: { id: MenuId; menus: MenusData }): ReactNode {
  if (id === 'services') {
    return (
      <Panel className={`${CENTRED} w-330 grid-cols-[18rem_1fr_17rem] xl:grid-cols-[19rem_1fr_21rem]`}>
        <ServicesMenu {...menus.services} />
      </Panel>
    );
  }
  if (id === 'industries') {
    return (
      <Panel className={`${CENTRED} w-350 grid-cols-[1fr_16rem] xl:grid-cols-[1fr_21rem]`}>
        <IndustriesMenu {...menus} />
      </Panel>
    );
  }
  return (
    <Panel className="right-(--gutter) w-205 grid-cols-[1fr_20rem]">
      <ul className="p-5">
        <MenuRows rows={menus[id].rows} />
      </ul>
      <Promo {...menus[id].promo} />
    </Panel>
  );
}
