import { yaml } from '@codemirror/lang-yaml';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { Compartment, EditorState, Prec, type Extension } from '@codemirror/state';
import { dropCursor, EditorView, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { PAGE_FILE } from '../../common/content-files.ts';
import { translationOf } from '../../common/languages.ts';
import { textKeys } from './commands/keys.ts';
import { pageLanguage } from './language.ts';
import { formatting } from './look/formatting.ts';
import { tagsAsBars } from './look/tags.ts';
import { spots } from './spot.ts';
import { settledCaret } from './typing/caret.ts';
import { roomToCompose } from './typing/compose.ts';
import { guard } from './typing/guard.ts';
import { copyInPairs } from './typing/halves.ts';

export type Mode = 'text' | 'source';

const colours = HighlightStyle.define([
  { tag: [tags.tagName, tags.propertyName], color: 'var(--brand)' },
  { tag: [tags.url, tags.atom, tags.labelName], color: 'var(--pen)' },
  { tag: [tags.string, tags.monospace], color: 'var(--ok)' },
  { tag: [tags.comment, tags.processingInstruction, tags.meta, tags.separator], color: 'var(--muted)' },
  { tag: [tags.heading, tags.strong], fontWeight: '700' },
  { tag: tags.emphasis, fontStyle: 'italic' },
]);

/** The text mode needs a `setting` beside it. */
export const MODES: Record<Mode, Extension> = {
  source: [
    EditorView.editorAttributes.of({ class: 'as-source' }),
    lineNumbers(),
    highlightSpecialChars(),
    syntaxHighlighting(colours),
  ],
  text: [
    EditorView.editorAttributes.of({ class: 'as-text' }),
    EditorView.contentAttributes.of({ spellcheck: 'true', autocorrect: 'on', autocapitalize: 'sentences' }),
    Prec.high(keymap.of(textKeys)),
    tagsAsBars,
    formatting,
    settledCaret,
    guard,
    copyInPairs,
    roomToCompose,
  ],
};

export const modeSlot = new Compartment();

function shownAs(file: string): Extension {
  const lang = translationOf(file)?.language;
  return [
    PAGE_FILE.test(file) ? pageLanguage : yaml(),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({
      'aria-label': `Text of ${file}`,
      tabindex: '0',
      ...(lang && { lang }),
    }),
  ];
}

/** For a text that is only read. It needs a `setting` beside it. */
export const readingExtension = (file: string, mode: Mode): Extension => [
  shownAs(file),
  EditorState.readOnly.of(true),
  EditorView.editable.of(false),
  mode === 'text'
    ? [EditorView.editorAttributes.of({ class: 'as-text' }), tagsAsBars, formatting]
    : MODES.source,
];

export const textExtension = (file: string): Extension => [
  shownAs(file),
  EditorView.scrollMargins.of(() => ({ top: 48, bottom: 48 })),
  dropCursor(),
  spots,
  modeSlot.of(MODES.source),
];
