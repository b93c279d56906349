import type { ReactNode } from 'react';
import { listIn } from '../../patch/translation/read.ts';
import { Contents } from '../forms/Field.tsx';
import { FormContext, useForm, type Slot } from '../forms/form.ts';
import { OriginalWords } from '../forms/OriginalWords.tsx';
import { isEmpty } from '../forms/schema.ts';

/** A list of texts is translated whole, so it starts as a copy of the original's. */
export function Texts({ original, ...slot }: Slot & { original: unknown[] }): ReactNode {
  const form = useForm();
  const { schema, path, value, label } = slot;
  const isInStep = listIn(value).length === original.length;
  const keepsLength = schema.minItems === original.length && schema.maxItems === original.length;
  const start = (): void =>
    void form.change([{ type: 'set', path, value: original }], { focus: { path: [...path, 0] } });
  return (
    <FormContext value={isInStep ? form : { ...form, original: undefined }}>
      {!isInStep && <OriginalWords words={original.flat().join(' · ')} />}
      {isEmpty(value) ? (
        <button
          type="button"
          aria-label={`Translate ${label}`}
          className="button-small justify-self-start"
          onClick={start}
        >
          Translate
        </button>
      ) : (
        <Contents {...slot} removal={keepsLength ? undefined : path} />
      )}
    </FormContext>
  );
}
