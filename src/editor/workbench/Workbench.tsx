import clsx from 'clsx';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { tell, tellFailure } from '../../desk/parts/tell.ts';
import type { Catalog, Definitions } from '../../model/editor/files.ts';
import type { Place, Pressed } from '../../model/editor/preview.ts';
import { fileAddress, send } from '../api.ts';
import type { OpenFile } from '../open/open-file.ts';
import { useStore } from '../open/store.ts';
import { PreviewPane } from '../preview/PreviewPane.tsx';
import { TextPane } from '../prose/TextPane.tsx';
import { SessionContext, type Reveal } from '../session.ts';
import { CardsAlone } from '../translation/CardsAlone.tsx';
import { Languages } from '../translation/Languages.tsx';
import { Notices } from '../translation/Notices.tsx';
import { OriginalPane } from '../translation/OriginalPane.tsx';
import { useOriginal } from '../translation/use-original.ts';
import { TextContext } from '../use-text.ts';
import { arrivalAt, hasBody, isData, tabFor } from './arrival.ts';
import { FieldsPane } from './FieldsPane.tsx';
import { FileBar } from './FileBar.tsx';
import { ImportNotes } from './ImportNotes.tsx';
import { ProblemTray } from './ProblemTray.tsx';
import { SaveNotice } from './SaveNotice.tsx';
import { servicesFor } from './services.ts';
import { Tabs, type Tab } from './Tabs.tsx';
import { useShortcuts } from './use-shortcuts.ts';

interface WorkbenchProps {
  opened: OpenFile;
  catalog: Catalog;
  definitions: Definitions;
}

/** One file, beside the page that it makes. */
export function Workbench({ opened, catalog, definitions }: WorkbenchProps): ReactNode {
  const { about, open, checker } = opened;
  const { file, categories } = about;
  const text = useStore(open.text);
  const findings = useStore(checker.findings);
  const [location, navigate] = [useLocation(), useNavigate()];
  const [shown, setShown] = useState((): { tab: Tab; reveal?: Reveal } => {
    const reveal = arrivalAt(location, opened);
    const isFields = about.original && !hasBody(text);
    return { tab: tabFor(file, text, reveal ?? { offset: isFields ? 0 : text.length }), reveal };
  });
  const { tab, reveal } = shown;
  // A text that is cleared to be typed afresh stays open.
  const [startsAsCards] = useState(() => about.original && hasBody(about.original.text) && !hasBody(text));
  const original = useOriginal(about, findings.standing?.version);
  const session = useMemo(
    () => ({
      file,
      view: open.view,
      definitions,
      catalog: { ...catalog, facts: original?.facts ?? catalog.facts },
      categories,
      original,
      ...servicesFor(file),
    }),
    [file, open, definitions, catalog, categories, original],
  );
  const mode = tab === 'text' || tab === 'source' ? tab : undefined;
  // A form has the original's words beside each field.
  const isBeside = Boolean(original && mode);
  useShortcuts(opened);
  // The list of problems takes its room from the form, and could cover the field that is being typed in.
  useEffect(() => {
    document.querySelector('[data-values] :focus')?.scrollIntoView({ block: 'nearest' });
  }, [findings.marks.length, findings.elsewhere.length]);

  const show = (reveal: Reveal): void =>
    setShown({ tab: tab === 'source' && !reveal.path ? tab : tabFor(file, open.text.get(), reveal), reveal });

  async function goTo(pressed: Pressed): Promise<void> {
    const { place } = await send<{ place?: Place }>('locate', { file, text: open.text.get(), pressed });
    if (!place) tell('These words are worked out by the site', 'They stand in no file.');
    else if (place.file === file) show(place);
    else
      await navigate(fileAddress(place.file), {
        state: { ...place, address: findings.page?.address },
      });
  }

  return (
    <SessionContext value={session}>
      <TextContext value={text}>
        <main
          className={clsx(
            'grid min-h-0 grow grid-cols-1',
            isBeside
              ? 'grid-rows-[auto_auto_minmax(16rem,1fr)_auto] overflow-y-auto lg:grid-cols-[minmax(30rem,42%)_minmax(0,1fr)_minmax(0,1fr)]'
              : 'grid-rows-[auto_auto_minmax(0,1fr)_auto] lg:grid-cols-[minmax(30rem,42%)_minmax(0,1fr)]',
          )}
        >
          <div className="border-b border-rule">
            <FileBar opened={opened} />
            {about.isTranslatable && <Languages opened={opened} />}
            <Tabs tab={tab} hasText={!isData(file)} onChange={(next) => setShown({ tab: next })} />
            {findings.standing && <Notices standing={findings.standing} isCramped={isBeside} />}
            <SaveNotice saver={opened.saver} />
          </div>
          {original && mode && <OriginalPane original={original} facts={catalog.facts} mode={mode} />}
          <div
            id="editing"
            role="tabpanel"
            aria-labelledby={`tab-${tab}`}
            className={clsx(
              'row-start-3 flex min-h-0 flex-col bg-sheet',
              tab === 'preview' && 'max-lg:hidden',
            )}
          >
            {mode === 'text' && startsAsCards && original && !hasBody(text) ? (
              <CardsAlone original={original.text} />
            ) : mode ? (
              <TextPane mode={mode} marks={findings.marks} reveal={reveal} />
            ) : (
              <FieldsPane schema={about.schema} marks={findings.marks} reveal={reveal} />
            )}
          </div>
          <ProblemTray findings={findings} onShow={(offset) => show({ offset })} />
          <PreviewPane
            findings={findings}
            isNarrow={isBeside}
            className={clsx(
              'max-lg:row-start-3 lg:col-end-[-1] lg:row-span-4 lg:row-start-1',
              tab !== 'preview' && 'max-lg:hidden',
            )}
            onChoose={about.address ? undefined : (address) => checker.showOn(address)}
            onPress={(pressed) => goTo(pressed).catch(tellFailure)}
          />
        </main>
        <ImportNotes />
      </TextContext>
    </SessionContext>
  );
}
