import { ArrowRight, Menu, X } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import shell from 'site:shell';
import { Link } from '../../ui/Link.tsx';
import { useDismiss } from './use-dismiss.ts';

const { menus, navigation, texts } = shell;

export function MobileMenu(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const area = useRef<HTMLDivElement>(null);
  useDismiss(area, isOpen, () => setOpen(false));

  return (
    <div ref={area} className="flex lg:hidden">
      <button
        type="button"
        aria-label={isOpen ? texts.shell.closeMenu : texts.shell.openMenu}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
        className="icon-button needs-script"
      >
        {isOpen ? <X /> : <Menu />}
      </button>
      <noscript>
        <a href="#footer-links" aria-label={texts.shell.openMenu} className="icon-button">
          <Menu />
        </a>
      </noscript>
      {isOpen && (
        <nav
          aria-label={texts.shell.mainMenu}
          className="absolute inset-x-0 top-full max-h-[calc(100dvh-var(--header))] animate-menu overflow-y-auto overscroll-contain border-y border-rule bg-sheet shadow-panel"
        >
          <div className="wrap margin-rule pb-6 before:inset-y-0">
            <ul>
              {[...menus, ...navigation.links].map(({ label, link }) => (
                <li key={label} className="border-b border-rule">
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
          </div>
        </nav>
      )}
    </div>
  );
}
