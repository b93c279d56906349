import type { ComponentProps, ReactNode } from 'react';
import { BackToTop } from './BackToTop.tsx';
import { ChatWidget } from './chat/ChatWidget.tsx';
import { Header } from './header/Header.tsx';
import { useShell } from '../ui/shell-context.ts';

/** The parts that are only HTML, and whose code the browser therefore never gets. */
export type StillParts = Record<
  'masthead' | 'languages' | 'announcement' | 'footer' | 'contactBar',
  ReactNode
>;

interface ShellProps extends StillParts {
  isLoading: boolean;
  main: ComponentProps<'main'>;
}

/** Everything that stays on screen between pages. */
export function Shell({
  isLoading,
  main,
  masthead,
  languages,
  announcement,
  footer,
  contactBar,
}: ShellProps): ReactNode {
  const { texts } = useShell();
  return (
    <>
      <a href="#main" className="button fixed top-2 left-2 z-50 not-focus:-top-20 print:hidden">
        {texts.skip}
      </a>
      {/* It starts late, so that only a slow connection ever sees it. */}
      {isLoading && (
        <div className="fixed top-0 z-50 h-0.75 w-[85%] bg-brand transition-[width] delay-150 duration-[4s] ease-out starting:w-0" />
      )}
      <Header masthead={masthead} languages={languages} />
      {announcement}
      <main id="main" tabIndex={-1} aria-busy={isLoading} {...main} />
      {footer}
      <aside
        aria-label={texts.contactBar}
        className="floating has-[[role=dialog]]:*:not-[[role=dialog]]:hidden print:hidden [@media(max-height:36rem)]:focus-within:z-40"
      >
        {contactBar}
        <ChatWidget />
        <BackToTop />
      </aside>
    </>
  );
}
