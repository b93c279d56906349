import { Moon, Sun } from 'lucide-react';
import { useSyncExternalStore, type ReactNode } from 'react';
import { useShell } from '../../ui/shell-context.ts';

// boot.js reads the same key before the first paint.
const STORAGE_KEY = 'theme';
const isDark = (): boolean => document.documentElement.dataset.theme === 'dark';

function storedTheme(): string | undefined {
  try {
    return localStorage.getItem(STORAGE_KEY)?.match(/^(light|dark)$/)?.[0];
  } catch {
    return undefined;
  }
}

function toggle(): void {
  const theme = isDark() ? 'light' : 'dark';
  document.documentElement.dataset.theme = theme;
  try {
    localStorage.setItem(STORAGE_KEY, theme);
  } catch {
    // With storage blocked, the choice lasts until the next full load.
  }
}

/** Also follows the system and other tabs. */
function subscribe(notify: () => void): () => void {
  const system = matchMedia('(prefers-color-scheme: dark)');
  const follow = (): void => {
    document.documentElement.dataset.theme = storedTheme() ?? (system.matches ? 'dark' : 'light');
  };
  const observer = new MutationObserver(notify);
  observer.observe(document.documentElement, { attributeFilter: ['data-theme'] });
  system.addEventListener('change', follow);
  addEventListener('storage', follow);
  return () => {
    observer.disconnect();
    system.removeEventListener('change', follow);
    removeEventListener('storage', follow);
  };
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
