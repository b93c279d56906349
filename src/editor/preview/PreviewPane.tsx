import clsx from 'clsx';
import { Monitor, Moon, Smartphone, Sun, type LucideIcon } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { translationOf } from '../../common/languages.ts';
import type { ListedFile } from '../../model/editor/files.ts';
import type { Pressed } from '../../model/editor/preview.ts';
import type { Findings } from '../open/checker.ts';
import { Store, useStore } from '../open/store.ts';
import { PageOptions } from '../parts/PageOptions.tsx';
import { useSession } from '../session.ts';
import { ownTheme } from '../theme.ts';
import { PageFrame } from './PageFrame.tsx';

const [PHONE, DESKTOP] = [390, 1280];

/** They stay as chosen from file to file. */
const look = new Store<{ width?: number; theme: string }>({ theme: ownTheme() });

const CHOICES: { label: string; icon: LucideIcon; sets: { width: number } | { theme: string } }[] = [
  { label: 'Phone', icon: Smartphone, sets: { width: PHONE } },
  { label: 'Desktop', icon: Monitor, sets: { width: DESKTOP } },
  { label: 'Light', icon: Sun, sets: { theme: 'light' } },
  { label: 'Dark', icon: Moon, sets: { theme: 'dark' } },
];

/** A translation is seen only on pages in its language. */
function inLanguageOf(file: string, files: ListedFile[]): ListedFile[] {
  const language = translationOf(file)?.language;
  return language
    ? files.flatMap(({ translations = [] }) => translations.filter((one) => one.language === language))
    : files;
}

interface PreviewPaneProps {
  findings: Findings;
  className: string;
  /** It shares its side of the screen, so it starts at a phone's width. */
  isNarrow: boolean;
  /** For a file that is no page itself, and can be seen on any. */
  onChoose?(address: string): void;
  onPress(pressed: Pressed): void;
}

export function PreviewPane({
  findings: { page, isDrawn },
  className,
  isNarrow,
  onChoose,
  onPress,
}: PreviewPaneProps): ReactNode {
  const { width = isNarrow || innerWidth < 1024 ? PHONE : DESKTOP, theme } = useStore(look);
  const { file, catalog } = useSession();
  const files = useMemo(() => inLanguageOf(file, catalog.files), [file, catalog]);
  return (
    <section
      id="preview"
      aria-label="Preview"
      className={clsx('relative flex min-h-0 flex-col border-rule bg-band lg:border-l lg:px-4', className)}
    >
      <div className="flex items-center gap-1 py-1.5 max-lg:px-3">
        <div className="mr-2 flex min-w-0 grow items-baseline gap-4">
          {onChoose ? (
            <select
              aria-label="Page to show"
              className="field min-h-11 max-w-80 truncate py-1 text-small"
              value={page?.address ?? ''}
              onChange={({ target }) => onChoose(target.value)}
            >
              {page && !files.some(({ address }) => address === page.address) && (
                <option>{page.address}</option>
              )}
              <PageOptions files={files} />
            </select>
          ) : (
            <p className="note truncate">{page?.address}</p>
          )}
          {!isNarrow && (
            <p className="shrink-0 text-small text-muted max-xl:hidden">Press any words to edit them.</p>
          )}
        </div>
        {CHOICES.map(({ label, icon: Icon, sets }) => (
          <button
            key={label}
            aria-label={label}
            title={label}
            aria-pressed={'width' in sets ? sets.width === width : sets.theme === theme}
            className="icon-button nth-of-type-3:ml-2"
            onClick={() => look.set({ ...look.get(), ...sets })}
          >
            <Icon size={19} />
          </button>
        ))}
      </div>
      <PageFrame page={page} width={width} theme={theme} onPress={onPress} />
      {isDrawn === false && (
        <p className="absolute inset-x-4 bottom-4 mx-auto w-fit rounded-[4px] bg-haldi px-3 pt-2 pb-1.5 text-small font-medium text-on-haldi shadow-panel">
          {page
            ? 'This is the page as it was before the error.'
            : 'The page shows once the errors are mended.'}
        </p>
      )}
    </section>
  );
}
