import { ChevronRight } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import type { MenusData } from '../../../model/views/shell.ts';
import { ArrowLink } from '../../ui/ArrowLink.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Link } from '../../ui/Link.tsx';
import { moveBetweenTabs } from '../../ui/tab-keys.ts';
import { useHoverIntent } from '../header/use-hover-intent.ts';
import { MenuRows, TintedColumn } from './parts.tsx';

type Services = MenusData['services'];
type Category = Services['categories'][number];

function Stack({ title, stack }: { title: string; stack: Category['stack'] }): ReactNode {
  if (stack.length === 0) return null;
  return (
    <div className="mt-7 px-2">
      <p className="label mb-3 text-brand">{title}</p>
      <div className="grid grid-cols-4 gap-4 text-small">
        {stack.map(({ group, tools }) => (
          <dl key={group}>
            <dt className="mb-1 font-semibold">{group}</dt>
            {tools.map((tool) => (
              <dd key={tool} className="text-muted">
                {tool}
              </dd>
            ))}
          </dl>
        ))}
      </div>
    </div>
  );
}

export function ServicesMenu(menu: Services): ReactNode {
  const { label, link, allLabel, stackTitle, categories, engagement, engagementModels } = menu;
  const [selected, setSelected] = useState(0);
  const intent = useHoverIntent('right');
  const id = useId();
  const category = categories[selected];

  return (
    <>
      <div className="flex flex-col items-start gap-3 border-r-5 border-double border-brand py-5">
        <div
          role="tablist"
          aria-label={label}
          aria-orientation="vertical"
          className="max-h-(--menu-list) w-full overflow-y-auto"
        >
          {categories.map(({ name, icon }, index) => (
            <button
              key={name}
              type="button"
              role="tab"
              id={`${id}-${index}`}
              aria-controls={id}
              aria-selected={index === selected}
              tabIndex={index === selected ? 0 : -1}
              onPointerMove={(event) => intent.over(event, () => setSelected(index))}
              onPointerLeave={intent.cancel}
              onFocus={() => setSelected(index)}
              onClick={() => setSelected(index)}
              onKeyDown={moveBetweenTabs}
              className="group flex h-12 w-full items-center gap-3 pr-3 pl-6 text-left text-card font-medium -outline-offset-2 aria-selected:bg-band aria-selected:text-brand"
            >
              <Icon shape={icon} size={20} />
              <span className="grow pt-0.5">{name}</span>
              <ChevronRight size={16} className="invisible group-aria-selected:visible" />
            </button>
          ))}
        </div>
        <div className="pl-6 text-card">
          <ArrowLink label={allLabel} link={link} />
        </div>
      </div>
      <div
        role="tabpanel"
        id={id}
        aria-labelledby={`${id}-${selected}`}
        className="my-4 max-h-(--menu-list) overflow-y-auto px-6"
      >
        <ul>
          <MenuRows rows={category?.solutions ?? []} />
        </ul>
        <Stack title={stackTitle} stack={category?.stack ?? []} />
      </div>
      <TintedColumn>
        <Link
          href={engagement.link}
          className="label px-2 py-1 text-brand underline-offset-4 hover:underline"
        >
          {engagement.label}
        </Link>
        <ul className="w-full">
          <MenuRows rows={engagementModels} />
        </ul>
      </TintedColumn>
    </>
  );
}
