import { ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { useScrolledPast } from '../ui/use-scrolled-past.ts';
import { useShell } from '../ui/shell-context.ts';

const SHOWN_AFTER_PX = 300;

function goToTop(): void {
  // The button is about to disappear, so the focus needs somewhere to go.
  document.getElementById('main')?.focus({ preventScroll: true });
  scrollTo({
    top: 0,
    behavior: matchMedia('(prefers-reduced-motion: reduce)').matches ? 'instant' : 'smooth',
  });
}

export function BackToTop(): ReactNode {
  const { texts } = useShell();
  if (!useScrolledPast(SHOWN_AFTER_PX)) return null;
  return (
    <button
      type="button"
      onClick={goToTop}
      aria-label={texts.backToTop}
      className="grid w-12 place-items-center border-rule max-md:absolute max-md:inset-y-0 max-md:right-0 max-md:border-l max-md:-outline-offset-4 md:h-12 md:rounded-[4px] md:border md:border-edge md:bg-sheet md:shadow-panel md:hover:border-ink"
    >
      <ArrowUp size={20} />
    </button>
  );
}
