import type { ReactNode } from 'react';
import type { NotFoundData } from '../../model/views/shell.ts';
import { Suggestions } from '../shell/search/Suggestions.island.tsx';
import { Band } from '../ui/Band.tsx';
import { Link } from '../ui/Link.tsx';

export function NotFoundLayout({ view }: { view: NotFoundData }): ReactNode {
  const { code, title, text, home, homeLink, search, titles } = view;
  return (
    <Band className="border-t-0 [&>.wrap]:min-h-[60dvh]">
      <div className="grid grid-cols-1 items-start gap-x-16 gap-y-10 *:empty:hidden lg:grid-cols-2">
        <div>
          <p className="total w-fit pr-10 text-display">{code}</p>
          <h1 className="mt-8 text-h2">{title}</h1>
          <p className="mt-4 max-w-[46ch] text-lead text-muted">{text}</p>
          <Link href={homeLink} className="button mt-8">
            {home}
          </Link>
        </div>
        <Suggestions search={search} titles={titles} />
      </div>
    </Band>
  );
}
