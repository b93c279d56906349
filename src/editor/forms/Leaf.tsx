import clsx from 'clsx';
import { useId, useRef, type FocusEvent, type KeyboardEvent, type ReactNode } from 'react';
import { translationOf } from '../../common/languages.ts';
import { useSession } from '../session.ts';
import { CONTROLS } from './controls/all.ts';
import { marksWithin, nameOf, useForm, type Slot } from './form.ts';
import { hasError, Marks } from './Marks.tsx';
import { OriginalWords } from './OriginalWords.tsx';
import { controlOf, type ScalarControl } from './schema.ts';

/** One control, with its label, its hint and its problems. */
export function Leaf({ schema, path, value, label, removal, isRequired, row }: Slot): ReactNode {
  const { marks: all, original, change } = useForm();
  const { file } = useSession();
  const id = useId();
  const wasCleared = useRef(false);
  const marks = marksWithin(all, path);
  // Descriptions are written for the source, where a tick is true or false.
  const hint = !row && schema.description?.replace(/^True\b/, 'Ticked').replace(/^False\b/, 'Unticked');
  const control = controlOf(schema) as ScalarControl;
  const Control = CONTROLS[control];
  const isTickBox = control === 'flag' && schema.default !== undefined;
  const text = String(value ?? '');
  const theirs =
    control === 'text' &&
    path.reduce((holder, step) => (holder as Record<string, unknown> | undefined)?.[step], original);
  const isTranslated = typeof theirs === 'string';

  function set(next: string | number | boolean | undefined, isTyping = false): void {
    if (next === undefined) return void change([{ type: 'remove', path: removal ?? path }]);
    if (String(next) === text) return;
    wasCleared.current = next === '';
    change([{ type: 'set', path, value: next }], { isTyping });
  }

  // An emptied key stays until the writer leaves, so that retyping keeps its place and its comment.
  function leave({ currentTarget, relatedTarget }: FocusEvent): void {
    if (currentTarget.contains(relatedTarget) || !document.hasFocus()) return;
    if (wasCleared.current && value === '' && removal)
      change([{ type: 'remove', path: removal }], { isTyping: true });
    wasCleared.current = false;
  }

  function enter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing || text.includes('\n')) return;
    event.preventDefault();
    row?.onEnter();
  }

  const input = {
    id,
    lang: control === 'text' ? translationOf(file)?.language : undefined,
    placeholder: schema.default === undefined ? undefined : String(schema.default),
    'aria-required': isRequired,
    'aria-invalid': hasError(marks) || undefined,
    'aria-describedby':
      clsx(isTranslated && `${id}-original`, marks.length > 0 && `${id}-marks`, hint && `${id}-hint`) ||
      undefined,
    onKeyDown: enter,
  };
  return (
    <div
      data-path={nameOf(path)}
      className={clsx('form-leaf', isTickBox && 'form-tick', row && 'form-row')}
      onBlur={leave}
    >
      <label htmlFor={id} className={row ? 'sr-only' : 'text-small font-medium'}>
        {label}
      </label>
      {isTranslated && <OriginalWords id={`${id}-original`} words={theirs} />}
      <Control schema={schema} label={label} value={text} input={input} onChange={set} />
      {row?.tools}
      <Marks id={`${id}-marks`} marks={marks} />
      {hint && (
        <p id={`${id}-hint`} className="form-hint">
          {hint}
        </p>
      )}
    </div>
  );
}
