import { EditorView } from '@codemirror/view';
import clsx from 'clsx';
import { ChevronRight } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { languageName } from '../../common/languages.ts';
import type { Option, Original } from '../../model/editor/files.ts';
import { listen } from '../../web/ui/listen.ts';
import { readingExtension, type Mode } from '../prose/extension.ts';
import { setting } from '../prose/page.ts';
import { settingOf } from '../prose/setting-of.ts';
import { useSession } from '../session.ts';
import { counterpart } from './counterpart.ts';

interface OriginalPaneProps {
  original: Original;
  /** In the original's language. */
  facts: Option[];
  mode: Mode;
}

/** The original's text, drawn as the translation's is, and scrolled to where the translator is working. */
export function OriginalPane({ original: { file, text }, facts, mode }: OriginalPaneProps): ReactNode {
  const session = useSession();
  const host = useRef<HTMLDivElement>(null);
  const [isOpen, setOpen] = useState(true);
  const { language } = session.catalog;

  useEffect(() => {
    const { view } = session;
    const inOwnLanguage = { ...session, catalog: { ...session.catalog, facts } };
    const reading = new EditorView({
      parent: host.current ?? undefined,
      doc: text,
      extensions: [readingExtension(file, mode), setting.of(settingOf(inOwnLanguage, () => undefined))],
    });
    let shown: number | undefined;
    function follow(): void {
      const at = counterpart(view.state.doc.toString(), view.state.selection.main.head, text);
      if (at !== shown)
        reading.dispatch({ effects: EditorView.scrollIntoView(at, { y: 'start', yMargin: 8 }) });
      shown = at;
    }
    follow();
    const stop = listen(view.dom, { click: follow, keyup: follow });
    return () => {
      stop();
      reading.destroy();
    };
  }, [session, file, text, facts, mode]);

  const name = `${languageName(language)} original`;
  return (
    <section
      aria-label={name}
      className="row-start-2 flex flex-col border-rule max-lg:border-b lg:col-start-2 lg:row-span-4 lg:row-start-1 lg:border-l"
    >
      <h2 className="flex h-14 shrink-0 items-center border-b border-rule px-5 pt-0.5 text-small font-medium tracking-normal max-lg:hidden">
        {name}
      </h2>
      <button
        aria-expanded={isOpen}
        className="group flex min-h-9 items-center gap-1.5 px-4 text-small font-medium -outline-offset-2 md:px-6 lg:hidden"
        onClick={() => setOpen(!isOpen)}
      >
        <ChevronRight size={18} className="text-muted group-aria-expanded:rotate-90" />
        <span className="pt-0.5">{name}</span>
      </button>
      <div className={clsx('relative max-lg:h-[18dvh] lg:grow', !isOpen && 'max-lg:hidden')}>
        <div ref={host} lang={language} className="text-pane absolute inset-0" />
      </div>
    </section>
  );
}
