import { useCallback, useMemo, type ReactNode } from 'react';
import { textsOf, type Wording } from '../../common/wording.ts';
import { STRAY, translatedValues, type TranslatedValues } from '../../patch/translation/values.ts';
import { Marks } from '../forms/Marks.tsx';
import { marksAt, useForm } from '../forms/form.ts';
import { Stray } from '../forms/Stray.tsx';
import { Fields } from '../forms/ValuesForm.tsx';
import { useSession, type Mark, type Reveal } from '../session.ts';
import { Parts } from './Parts.tsx';

function Everything({ wording, words, strays }: TranslatedValues['value'] & { wording: Wording }): ReactNode {
  return (
    <>
      <p className="form-hint">Where you leave a field empty, the original’s words are shown.</p>
      <Marks marks={marksAt(useForm().marks, [])} />
      <Parts wording={wording} path={[]} value={words} label="Item" />
      {strays.map(({ path, value }) => (
        <Stray
          key={path.join()}
          path={[STRAY, ...path]}
          value={value}
          label={path.map((step) => (typeof step === 'number' ? step + 1 : step)).join(' › ')}
          reason="The original has no words here to translate."
        />
      ))}
    </>
  );
}

interface Props {
  wording: Wording;
  marks: Mark[];
  reveal?: Reveal;
}

/** A field for each of the original's texts, whether the translation gives it yet or not. */
export function TranslationForm({ wording, marks, reveal }: Props): ReactNode {
  const { file } = useSession();
  const read = useCallback((text: string) => translatedValues(file, text, wording), [file, wording]);
  const original = useMemo(() => textsOf(wording), [wording]);
  return (
    <Fields read={read} original={original} marks={marks} reveal={reveal}>
      {(value) => <Everything wording={wording} {...(value as TranslatedValues['value'])} />}
    </Fields>
  );
}
