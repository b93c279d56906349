import { Moon, Sun } from 'lucide-react';
import { useSyncExternalStore, type ReactNode } from 'react';
import { useShell } from '../../ui/shell-context.ts';

const isDark = (): boolean => document.documentElement.dataset.theme === 'dark';

function toggle(): void {
  const theme = isDark() ? 'light' : 'dark';
  document.documentElement.dataset.theme = theme;
  try {
    // boot.js reads it.
    localStorage.setItem('theme', theme);
  } catch {
    // With storage blocked, the choice lasts until the next full load.
  }
}

function subscribe(notify: () => void): () => void {
  const observer = new MutationObserver(notify);
  observer.observe(document.documentElement, { attributeFilter: ['data-theme'] });
  return () => observer.disconnect();
}

export function ThemeToggle(): ReactNode {
  const isPressed = useSyncExternalStore(subscribe, isDark, () => false);
  return (
    <button
      type="button"
      onClick={toggle}
      aria-label={useShell().texts.darkTheme}
      aria-pressed={isPressed}
      className="icon-button needs-script"
    >
      <Moon size={20} className="in-data-[theme=dark]:hidden" />
      <Sun size={20} className="hidden in-data-[theme=dark]:block" />
    </button>
  );
}
