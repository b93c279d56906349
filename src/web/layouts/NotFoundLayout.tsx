import { useEffect, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { loadPage } from '../app/navigation/load-page.ts';
import type { LayoutProps } from '../app/page.ts';
import type { NotFoundView } from '../../model/views.ts';
import { Suggestions } from '../shell/search/Suggestions.tsx';
import { Band } from '../ui/Band.tsx';

export function NotFoundLayout({ view: { code, title, text, home } }: LayoutProps<NotFoundView>): ReactNode {
  const { pathname } = useLocation();

  useEffect(() => {
    console.error('404: there is no page at', pathname);
    // A static host may not match another letter case of an address, but the route table does.
    void loadPage(pathname).then((page) => {
      if (page && page.address !== pathname) location.replace(page.address + location.search + location.hash);
    });
  }, [pathname]);

  return (
    <Band className="border-t-0 [&>.wrap]:min-h-[60dvh]">
      <div className="grid grid-cols-1 items-start gap-x-16 gap-y-10 lg:grid-cols-2">
        <div>
          <p className="total w-fit pr-10 text-display">{code}</p>
          <h1 className="mt-8 text-h2">{title}</h1>
          <p className="mt-4 max-w-[46ch] text-lead text-muted">{text}</p>
          <a href="/" className="button mt-8">
            {home}
          </a>
        </div>
        <Suggestions path={pathname} />
      </div>
    </Band>
  );
}
