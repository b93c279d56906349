import { useCallback, type ReactNode } from 'react';
import { Warning } from '../../desk/parts/Problem.tsx';
import type { JsonSchema } from '../../model/fields.ts';
import { fieldValues } from '../../patch/yaml/values.ts';
import { ValuesForm } from '../forms/ValuesForm.tsx';
import { useSession, type Mark, type Reveal } from '../session.ts';
import { TranslationForm } from '../translation/TranslationForm.tsx';

interface FieldsPaneProps {
  schema: JsonSchema;
  marks: Mark[];
  reveal?: Reveal;
}

export function FieldsPane({ schema, ...shown }: FieldsPaneProps): ReactNode {
  const { file, original } = useSession();
  const read = useCallback((text: string) => fieldValues(file, text), [file]);
  return (
    <div className="relative min-h-0 grow overflow-y-auto p-4 md:px-6 md:py-5">
      {!original ? (
        <ValuesForm schema={schema} read={read} {...shown} />
      ) : original.wording ? (
        <TranslationForm wording={original.wording} {...shown} />
      ) : (
        <Warning
          title="The original’s fields have an error"
          text="Mend it first, and the form will come back."
        />
      )}
    </div>
  );
}
