import { useCallback, type RefCallback } from 'react';
import { keep, type Kept } from '../kept.ts';
import { newId } from './send.ts';

export type Fields = Partial<Record<string, string>>;

export interface Notice {
  title: string;
  text?: string;
}

interface DraftState {
  fields: Fields;
  /** Lasts from the first keystroke until it is sent, so that a resend or a copied tab makes no second record. */
  id?: string;
  wasTried?: boolean;
  isSending?: boolean;
  /** What a toast would have said, had it been fetched. */
  notice?: Notice;
}

export type Draft = Kept<DraftState>;

/** What has been typed into a form and not yet sent. Make it outside the component. */
export const keepDraft = (name: string): Draft =>
  keep<DraftState>(`draft:${name}`, { fields: {} }, ({ fields, id, wasTried }) => ({
    id,
    wasTried,
    fields: Object.fromEntries(Object.entries(fields).filter(([, text]) => typeof text === 'string')),
  }));

export function setFields(draft: Draft, changes: Fields): void {
  const { fields, id = newId() } = draft.get();
  draft.set({ id, fields: { ...fields, ...changes }, notice: undefined });
}

/** A ref that ties a field to a draft. The field stays uncontrolled, so text typed before hydration stays. */
export function useDraftField(
  draft: Draft,
  name: string,
): RefCallback<HTMLInputElement | HTMLTextAreaElement> {
  return useCallback(
    (field) => {
      if (!field) return;
      const save = (): void => setFields(draft, { [name]: field.value });
      const show = (): void => {
        const text = draft.get().fields[name] ?? '';
        if (field.value !== text) field.value = text;
      };
      if (field.value) save();
      else show();
      field.addEventListener('input', save);
      const stop = draft.subscribe(show);
      return () => {
        field.removeEventListener('input', save);
        stop();
      };
    },
    [draft, name],
  );
}
