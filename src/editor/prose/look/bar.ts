import type { StateCommand } from '@codemirror/state';
import { WidgetType, type EditorView } from '@codemirror/view';
import { propValues } from '../../../patch/blocks/props.ts';
import { scanPage, type Block } from '../../../patch/blocks/scan.ts';
import { addTo, move, remove } from '../commands/blocks.ts';
import { holdsOf, inWords, outlineOf, setting } from '../page.ts';
import { withKeys } from '../shortcut.ts';
import { settle } from '../typing/caret.ts';
import { element, icon, nested, type Shape } from './dom.ts';
import { readBar } from './read-bar.ts';

/** All that a bar shows. */
export interface Face {
  /** The opening tag as it is typed. */
  tag: string;
  /** `above` stands over a line that holds the block's words too. */
  form: 'line' | 'above' | 'chip';
  depth: number;
  /** The caret is in it, so its tools show and Tab reaches them. */
  isCurrent: boolean;
  isFirst: boolean;
  isLast: boolean;
  problem?: 'error' | 'warning';
}

/** Its title, or else the first of its props that is words, with facts filled in. */
function summaryOf(view: EditorView, tag: string, block: Block): string {
  const props = propValues(tag, block).value as Record<string, unknown>;
  const words = [props.title, ...Object.values(props)]
    .flat()
    .find((value) => value && typeof value === 'string');
  const { facts } = view.state.facet(setting);
  return String(words ?? '').replace(
    /\[\[\s*([\w-]+)\s*\]\]/g,
    (mark, id: string) => facts.get(id.toLowerCase()) ?? mark,
  );
}

const edit =
  ({ from }: Block): StateCommand =>
  ({ state }) => {
    state.facet(setting).ask({ type: 'props', at: from });
    return true;
  };

/** A block's opening tag, as its name and its tools. */
export class Bar extends WidgetType {
  constructor(readonly face: Face) {
    super();
  }

  override eq({ face }: Bar): boolean {
    return Object.entries(face).every(([key, value]) => this.face[key as keyof Face] === value);
  }

  override get estimatedHeight(): number {
    return this.face.form === 'chip' ? -1 : 40;
  }

  toDOM(view: EditorView): HTMLElement {
    const { tag, form, depth, isCurrent, isFirst, isLast, problem } = this.face;
    const sample = scanPage(tag, undefined, 0).all[0] as Block;
    if (view.state.readOnly) {
      const words = readBar(view.state, tag, sample, form === 'chip');
      return form === 'above' ? nested(depth, words) : words;
    }
    const [name, summary] = [inWords(sample.name), summaryOf(view, tag, sample)];
    const bar = element('span', { class: form === 'chip' ? 'block-chip' : 'block-bar', role: 'group' });
    bar.setAttribute('aria-label', summary ? `${name}: ${summary}` : name);
    bar.toggleAttribute('data-current', isCurrent);
    if (problem) bar.dataset.problem = problem;

    const blockNow = (): Block => {
      const at = view.posAtDOM(bar);
      return outlineOf(view.state).all.find(({ open }) => open.to > at) as Block;
    };
    const enter = (): void =>
      view.dispatch({ selection: { anchor: settle(view.state, blockNow().open.to) } });

    function tool(
      shape: Shape,
      label: string,
      keys: string,
      run: (block: Block) => StateCommand,
    ): HTMLButtonElement {
      const tabindex = isCurrent ? '0' : '-1';
      const title = withKeys(label, keys);
      const button = element(
        'button',
        { type: 'button', tabindex, title, 'aria-label': label, 'data-tool': shape },
        icon(shape),
      );
      button.onclick = () => {
        const [block, hadFocus] = [blockNow(), document.activeElement === button];
        enter();
        run(block)(view);
        // A bar that has moved is a new element.
        const again = view.dom.querySelector<HTMLElement>(`[data-current] [data-tool=${shape}]:enabled`);
        (hadFocus && again && (shape === 'up' || shape === 'down') ? again : view).focus();
      };
      return button;
    }

    const main = tool(
      'edit',
      `Edit ${name}${summary && `: ${summary}`}${problem ? `. It has ${problem === 'error' ? 'an error' : 'a warning'}` : ''}`,
      'Mod-Enter',
      edit,
    );
    main.prepend(
      element('span', { class: 'block-name' }, name),
      ' ',
      element('span', { class: 'block-summary' }, summary),
    );
    if (problem) main.prepend(element('span', { class: 'block-problem' }, icon('problem')));
    const holds = holdsOf(view.state, sample);
    const child = holds.length === 1 ? inWords(holds[0] ?? '') : `to ${name}`;
    const adding = typeof holds === 'string' ? [] : [tool('add', `Add ${child}`, '', addTo)];
    const [up, down] = [
      tool('up', 'Move up', 'Alt-↑', (block) => move(-1, block)),
      tool('down', 'Move down', 'Alt-↓', (block) => move(1, block)),
    ];
    [up.disabled, down.disabled] = [isFirst, isLast];
    const tools = [...(form === 'chip' ? [] : [up, down]), tool('remove', 'Remove', '', remove)];
    bar.append(main, element('span', { class: 'block-tools' }, ...tools), ...adding);

    bar.onmousedown = (event) => {
      event.preventDefault();
      if ((event.target as Element).closest('button')) return;
      enter();
      view.focus();
    };
    return form === 'above' ? nested(depth, bar) : bar;
  }

  /** A file can be dropped on a bar, and all else on it is its own. */
  override ignoreEvent({ type }: Event): boolean {
    return !type.startsWith('dr');
  }
}
