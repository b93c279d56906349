import { setDiagnostics, type Diagnostic } from '@codemirror/lint';
import { Text } from '@codemirror/state';
import { tellFailure } from '../../desk/parts/tell.ts';
import type { Checked, Fix, ShownProblem, Standing } from '../../model/editor/preview.ts';
import { send } from '../api.ts';
import { applyEdit } from '../apply-edit.ts';
import type { Mark } from '../session.ts';
import type { OpenText, Snapshot } from './open-text.ts';
import { Store } from './store.ts';

const RETRY_MS = 4000;

export interface Findings {
  marks: Mark[];
  /** Errors in other files. */
  elsewhere: ShownProblem[];
  /** The last that could be drawn. */
  page?: Checked['page'];
  /** Whether `page` is the text as it was last checked. None before the first answer. */
  isDrawn?: boolean;
  standing?: Standing<() => void>;
}

export function offsetAt(doc: Text, { line, column }: { line: number; column: number }): number {
  const { from, to } = doc.line(Math.min(Math.max(line, 1), doc.lines));
  return Math.min(from + column - 1, to);
}

/** Has the server check and draw an open text at each keystroke, with one request under way at a time. */
export class Checker {
  readonly findings = new Store<Findings>({ marks: [], elsewhere: [] });
  readonly #file: string;
  readonly #open: OpenText;
  #address?: string;
  #checked?: Snapshot;
  #placeMarks = (): Mark[] => [];
  #isAsking = false;
  #isDue = false;
  #isClosed = false;

  constructor(file: string, open: OpenText, address?: string) {
    this.#file = file;
    this.#open = open;
    this.#address = address;
    open.text.subscribe(() => {
      void this.check();
      this.findings.set({ ...this.findings.get(), marks: this.#placeMarks() });
    });
    void this.check();
  }

  /** For a file that is no page itself: the page to show it on. */
  showOn(address: string): void {
    this.#address = address;
    void this.check();
  }

  async check(): Promise<void> {
    this.#isDue = true;
    if (this.#isAsking) return;
    this.#isAsking = true;
    while (this.#isDue && !this.#isClosed) {
      this.#isDue = false;
      const sent = this.#open.snapshot();
      const asked = { file: this.#file, text: sent.text, address: this.#address };
      // Saving says when the server is away.
      const checked = await send<Checked>('check', asked).catch(() => undefined);
      if (checked && !this.#isClosed) this.#show(checked, sent);
      if (checked) continue;
      sent.release();
      this.#isDue = true;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    this.#isAsking = false;
  }

  close(): void {
    this.#isClosed = true;
  }

  async #fix(fix: Fix, doc: Text, sent: Snapshot): Promise<void> {
    let insert = fix.text;
    if (fix.saves) {
      const name = fix.saves.file.slice(fix.saves.file.lastIndexOf('/') + 1);
      const { path } = await send<{ path: string }>('upload/picture', {
        file: this.#file,
        name,
        bytes: fix.saves.base64,
      });
      insert = insert.replace(`./${name}`, path);
    }
    const [from, to] = [offsetAt(doc, fix.from), offsetAt(doc, fix.to)];
    // Once its words have changed, as by a first press, it is the fix of something else.
    if (sent !== this.#checked || sent.since.touchesRange(from, to)) return;
    applyEdit(this.#open.view, [{ from: sent.since.mapPos(from), to: sent.since.mapPos(to), insert }]);
  }

  #show({ problems, page, standing }: Checked, sent: Snapshot): void {
    const { view } = this.#open;
    const doc = Text.of(sent.text.split('\n'));
    const own = problems.filter(({ file }) => file === this.#file);
    this.#checked?.release();
    this.#checked = sent;
    const applying = (fix?: Fix) => fix && (() => void this.#fix(fix, doc, sent).catch(tellFailure));
    this.#placeMarks = () =>
      own.map(({ severity, message, hint, fix, ...at }) => ({
        severity,
        message,
        hint,
        offset: sent.since.mapPos(offsetAt(doc, at)),
        fix: applying(fix),
      }));
    const marks = this.#placeMarks();
    const diagnostics = marks.map(({ offset, severity, message, hint, fix }): Diagnostic => ({
      from: offset,
      to: offset + (/^.?[^\s"<>]*/.exec(view.state.sliceDoc(offset, offset + 40))?.[0].length ?? 0),
      severity,
      message: `${message} ${hint}`,
      actions: fix && [{ name: 'Fix', apply: fix }],
    }));
    view.dispatch(setDiagnostics(view.state, diagnostics));
    this.#address ??= page?.address;
    const elsewhere = problems.filter(({ file }) => file !== this.#file);
    this.findings.set({
      marks,
      elsewhere,
      page: page ?? this.findings.get().page,
      isDrawn: Boolean(page),
      standing: standing && {
        ...standing,
        markingCurrent: applying(standing.markingCurrent),
        markingRead: applying(standing.markingRead),
      },
    });
  }
}
