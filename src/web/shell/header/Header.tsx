import clsx from 'clsx';
import { Mail } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from '../../ui/Link.tsx';
import { useScrolledPast } from '../../ui/use-scrolled-past.ts';
import { SearchButton } from '../search/SearchButton.tsx';
import { MenuBar } from './MenuBar.tsx';
import { MobileMenu } from './MobileMenu.tsx';
import { ThemeToggle } from './ThemeToggle.tsx';
import { useShell } from '../../ui/shell-context.ts';

const SOLID_AFTER_PX = 20;

export function Header({ masthead, languages }: Record<'masthead' | 'languages', ReactNode>): ReactNode {
  const isScrolled = useScrolledPast(SOLID_AFTER_PX);
  const { navigation } = useShell();
  return (
    <div className="h-[calc(var(--header)+1px)] print:hidden">
      <header
        data-scrolled={isScrolled}
        className={clsx(
          // Until scripts run, nothing can give it a background, so it scrolls away.
          // Fixed, as a browser scrolls the page in trying to bring a sticky control clear of the header.
          'absolute inset-x-0 top-0 z-30 border-b transition-colors in-data-hydrated:fixed',
          isScrolled ? 'border-rule bg-paper/90 backdrop-blur-md' : 'border-transparent',
        )}
      >
        <div className="wrap margin-rule flex h-(--header) items-center max-md:pr-2 max-[23rem]:pr-0">
          {masthead}
          {navigation && <MenuBar navigation={navigation} />}
          {navigation && <SearchButton />}
          {languages}
          <ThemeToggle />
          {navigation && (
            <>
              <Link
                href={navigation.action.link}
                className="button ml-2 min-h-11 shrink-0 px-4.5 py-0 pt-0.5 max-lg:mr-2 crowded:max-xl:mr-2 max-sm:mx-0.5 max-sm:w-11 max-sm:p-0 max-[23rem]:hidden"
              >
                <Mail size={20} className="sm:hidden" />
                <span className="max-sm:sr-only">{navigation.action.label}</span>
              </Link>
              <MobileMenu navigation={navigation} hasThemeToggle={Boolean(languages)} />
            </>
          )}
        </div>
      </header>
    </div>
  );
}
