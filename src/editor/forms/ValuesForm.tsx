import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { Warning } from '../../desk/parts/Problem.tsx';
import { tellFailure } from '../../desk/parts/tell.ts';
import type { JsonSchema } from '../../model/fields.ts';
import { applyPatches, type Values } from '../../patch/patch.ts';
import { difference } from '../../patch/yaml/difference.ts';
import { applyEdit } from '../apply-edit.ts';
import { useSession, type Mark, type Reveal } from '../session.ts';
import { useText } from '../use-text.ts';
import { Contents } from './Field.tsx';
import { focusOn } from './focus.ts';
import { FormContext, type Form, type Target } from './form.ts';
import './forms.css';

interface Props {
  read: (text: string) => Values | undefined;
  marks: Mark[];
  reveal?: Reveal;
  original?: Form['original'];
}

/** Gives the controls inside it a way to edit. It keeps no copy of the values: the file's text is their only home. */
export function Fields({
  read,
  marks,
  reveal,
  original,
  children,
}: Props & { children(value: unknown): ReactNode }): ReactNode {
  const { view } = useSession();
  const text = useText();
  const values = useMemo(() => read(text), [read, text]);
  const element = useRef<HTMLDivElement>(null);
  const [target, setTarget] = useState<Target>();
  const [revealed, setRevealed] = useState<Reveal>();
  if (reveal !== revealed) {
    setRevealed(reveal);
    const path = reveal && (reveal.path ?? values?.pathAt(reveal.offset));
    if (path) setTarget({ path });
  }
  useEffect(() => {
    if (target && element.current) focusOn(element.current, target);
  }, [target]);

  if (!values)
    return (
      <Warning
        title="These fields cannot be read"
        text="Mend the source first, and the form will come back."
      />
    );

  const change: Form['change'] = (edits, { isTyping, focus } = {}) => {
    const before = view.state.doc.toString();
    try {
      const after = edits.reduce(
        (now, edit) => applyPatches(now, (now === text ? values : read(now))?.patchesFor(edit) ?? []),
        before,
      );
      applyEdit(view, difference(before, after), { isTyping });
    } catch (refusal) {
      tellFailure(refusal as Error);
      return false;
    }
    if (focus) setTarget(focus);
    return true;
  };
  const placed = marks.flatMap((mark) => {
    const path = values.pathAt(mark.offset);
    return path ? [{ ...mark, path }] : [];
  });

  return (
    <FormContext value={{ marks: placed, target, original, change }}>
      <div ref={element} data-values className="values-form">
        {children(values.value)}
      </div>
    </FormContext>
  );
}

/** A form for whatever a schema describes. */
export const ValuesForm = ({ schema, ...props }: Props & { schema: JsonSchema }): ReactNode => (
  <Fields {...props}>{(value) => <Contents schema={schema} path={[]} value={value} label="Item" />}</Fields>
);
