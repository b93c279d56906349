import { ArrowRight, Menu, X } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Navigation } from '../../../model/views/shell.ts';
import { Link } from '../../ui/Link.tsx';
import { ThemeToggle } from './ThemeToggle.tsx';
import { useDismiss } from './use-dismiss.ts';
import { useShell } from '../../ui/shell-context.ts';

interface MobileMenuProps {
  navigation: Navigation;
  /** For a narrow header, where the language menu takes its place. */
  hasThemeToggle: boolean;
}

/** The browser opens and closes it, so it works before any script has arrived. React follows. */
export function MobileMenu({ navigation, hasThemeToggle }: MobileMenuProps): ReactNode {
  const { texts } = useShell();
  const menu = useRef<HTMLDetailsElement>(null);
  const [isOpen, setOpen] = useState<boolean>();
  const follow = (): void => setOpen(menu.current?.open);
  useEffect(follow, []);

  // The toggle event comes late on a busy phone, and an Escape or a tap before it would be missed.
  function toggle(open?: boolean): void {
    menu.current?.toggleAttribute('open', open);
    follow();
  }
  useDismiss(menu, isOpen, () => toggle(false));

  return (
    <details
      ref={menu}
      onToggle={follow}
      suppressHydrationWarning
      className="group lg:hidden crowded:max-xl:block"
    >
      {/* While the menu is open its button also covers the page, so a tap beside the menu only closes it. */}
      <summary
        role="button"
        aria-label={isOpen ? texts.closeMenu : texts.openMenu}
        aria-expanded={isOpen}
        onClick={(event) => {
          event.preventDefault();
          toggle();
        }}
        className="icon-button scrim grid not-group-open:before:hidden [&::-webkit-details-marker]:hidden"
      >
        <Menu className="group-open:hidden" />
        <X className="hidden group-open:block" />
      </summary>
      <nav
        aria-label={texts.mainMenu}
        className="absolute inset-x-0 top-full hidden max-h-[calc(100dvh-var(--header))] animate-menu overflow-y-auto border-y border-rule bg-sheet shadow-panel group-open:block"
      >
        <div className="wrap margin-rule pb-6 before:inset-y-0">
          <ul>
            {[...navigation.menus, ...navigation.links].map(({ label, link }, index) => (
              <li key={index} className="border-b border-rule">
                <Link
                  href={link}
                  className="flex items-center justify-between pt-4.5 pb-4 text-h3 -outline-offset-2"
                >
                  {label}
                  <ArrowRight size={18} className="text-brand" />
                </Link>
              </li>
            ))}
          </ul>
          <Link href={navigation.action.link} className="button mt-6 w-full">
            {navigation.action.label}
          </Link>
          {hasThemeToggle && (
            <label data-theme-in-menu className="needs-script">
              {texts.darkTheme}
              <ThemeToggle />
            </label>
          )}
        </div>
      </nav>
    </details>
  );
}
