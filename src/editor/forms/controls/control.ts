import { useState, type AriaAttributes, type ChangeEvent, type KeyboardEventHandler } from 'react';
import type { JsonSchema } from '../../../model/fields.ts';

/** For the element that the label names. */
export type InputProps = AriaAttributes & {
  id?: string;
  lang?: string;
  placeholder?: string;
  onKeyDown?: KeyboardEventHandler;
};

export interface ControlProps {
  schema: JsonSchema;
  label: string;
  value: string;
  input: InputProps;
  /** With no value, the field is removed at once. */
  onChange(value: string | number | boolean | undefined, isTyping?: boolean): void;
}

interface Typing {
  value: string;
  onChange(event: Pick<ChangeEvent<HTMLInputElement | HTMLTextAreaElement>, 'target'>): void;
}

/** Props for a box of text. The spaces at its ends stay in the box: in the file they would need quotes, and do nothing. */
export function useTyping(value: string, onChange: (text: string, isTyping: true) => void): Typing {
  const [typed, setTyped] = useState(value);
  const [seen, setSeen] = useState(value);
  if (value !== seen) {
    setSeen(value);
    if (value !== typed.trim()) setTyped(value);
  }
  return {
    value: typed,
    onChange({ target }) {
      setTyped(target.value);
      onChange(target.value.trim(), true);
    },
  };
}

/** For an id, an address or a code, which a phone should not correct. */
export const VERBATIM = { autoCapitalize: 'none', autoComplete: 'off', spellCheck: false } as const;
