import type { EditorState } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { useCallback, useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { PAGE_FILE } from '../../common/content-files.ts';
import { tell } from '../../desk/parts/tell.ts';
import type { Range } from '../../patch/blocks/tag.ts';
import { useSession, type Mark, type Reveal } from '../session.ts';
import { bringIn, pasteAndDrop, type Arrival } from './bring-in.ts';
import { Requested } from './dialogs/Requested.tsx';
import { MODES, modeSlot, type Mode } from './extension.ts';
import { showProblems } from './look/tags.ts';
import { outlineOf, setting, type Request } from './page.ts';
import { settingOf } from './setting-of.ts';
import { TableTools } from './toolbar/TableTools.tsx';
import { TextTools } from './toolbar/TextTools.tsx';
import './prose.css';

interface TextPaneProps {
  mode: Mode;
  marks: Mark[];
  reveal?: Reveal;
}

/** An import can end after the pane has gone, and what it lost must still be said. */
function tellLost(request: Request): void {
  if (request.type === 'alt' && request.notes?.length)
    tell('Not everything could be kept', request.notes.join(' '));
}

export function TextPane({ mode, marks, reveal }: TextPaneProps): ReactNode {
  const session = useSession();
  const { view, file } = session;
  const host = useRef<HTMLDivElement>(null);
  const [state, setState] = useState<EditorState>();
  // An import can end while another dialog is open, so dialogs wait their turn.
  const [queue, setQueue] = useState<{ id: number; request: Request }[]>([]);
  const ask = useCallback(
    (request: Request) => setQueue((before) => [...before, { id: (before.at(-1)?.id ?? 0) + 1, request }]),
    [],
  );
  const [shown] = queue;
  const [waiting, setWaiting] = useState(0);
  const isText = mode === 'text' && PAGE_FILE.test(file);

  const bring = useCallback(
    (arrival: Arrival, range: Range): void => {
      setWaiting((count) => count + 1);
      void bringIn(session, arrival, range).finally(() => setWaiting((count) => count - 1));
    },
    [session],
  );

  useLayoutEffect(() => {
    host.current?.append(view.dom);
    view.requestMeasure();
    return () => {
      const away = setting.of({ ...view.state.facet(setting), ask: tellLost });
      view.dispatch({ effects: modeSlot.reconfigure([MODES.source, away]) });
    };
  }, [view]);

  useLayoutEffect(() => {
    view.dispatch({
      effects: modeSlot.reconfigure([
        MODES[isText ? 'text' : 'source'],
        setting.of(settingOf(session, ask)),
        PAGE_FILE.test(file) ? pasteAndDrop(bring, isText) : [],
        isText ? EditorView.updateListener.of((update) => setState(update.state)) : [],
      ]),
    });
  }, [view, file, session, isText, bring, ask]);

  // Setting the selection again moves it out of whatever this mode hides.
  useLayoutEffect(
    () => view.dispatch({ selection: view.state.selection, scrollIntoView: true }),
    [view, isText],
  );

  useEffect(() => view.dispatch({ effects: showProblems.of(marks) }), [view, marks, isText]);

  useEffect(() => {
    if (!reveal) return;
    const at = Math.min(reveal.offset, view.state.doc.length);
    const block = isText && outlineOf(view.state).all.find(({ open }) => open.from <= at && at < open.to);
    view.dispatch({ selection: { anchor: at }, effects: EditorView.scrollIntoView(at, { y: 'center' }) });
    view.focus();
    if (block) view.state.facet(setting).ask({ type: 'props', at: block.from, reveal });
  }, [view, reveal, isText]);

  const hadDialog = useRef(false);
  useEffect(() => {
    if (hadDialog.current && !shown) view.focus();
    hadDialog.current = Boolean(shown);
  }, [view, shown]);

  return (
    <>
      {isText && state && (
        <TextTools state={state} ask={ask} onFiles={(files) => bring(files, view.state.selection.main)} />
      )}
      <div className="relative min-h-0 grow">
        <div ref={host} className="text-pane absolute inset-0" />
        <p
          role="status"
          className="sheet absolute top-2 right-4 px-3 pt-1.5 pb-1 text-small shadow-panel empty:sr-only"
        >
          {waiting > 0 && 'Bringing it in…'}
        </p>
      </div>
      {isText && state && <TableTools state={state} />}
      {shown && (
        <Requested
          key={shown.id}
          request={shown.request}
          marks={marks}
          onClose={() => setQueue((before) => before.filter((each) => each !== shown))}
        />
      )}
    </>
  );
}
