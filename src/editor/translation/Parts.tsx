import type { ReactNode } from 'react';
import { textsOf, type Wording } from '../../common/wording.ts';
import type { JsonSchema } from '../../model/fields.ts';
import type { Path } from '../../patch/patch.ts';
import { groupIn, listIn } from '../../patch/translation/read.ts';
import { Contents, Field } from '../forms/Field.tsx';
import { Fold } from '../forms/Fold.tsx';
import { marksAt, useForm } from '../forms/form.ts';
import { Marks } from '../forms/Marks.tsx';
import { labelOf, summaryOf } from '../forms/words.ts';
import { Texts } from './Texts.tsx';

interface PartProps {
  wording: Wording;
  path: Path;
  value: unknown;
  label: string;
}

const SUBJECT = 'What this link fills in as the subject of an enquiry.';

function Part({ wording, ...slot }: PartProps): ReactNode {
  const { marks } = useForm();
  const { path, value, label } = slot;
  if (wording.is === 'words')
    return <Contents {...slot} schema={{ type: 'string', description: wording.hint }} removal={path} />;
  if (wording.is === 'subject')
    return (
      <Contents
        {...slot}
        label="Subject"
        schema={{ type: 'string', pattern: '.*', description: SUBJECT }}
        removal={path}
      />
    );
  if (wording.is === 'whole' && !wording.text)
    return <Field {...slot} schema={wording.schema as JsonSchema} removal={path} />;
  return (
    <Fold path={path} title={label} summary={summaryOf(value)}>
      {wording.is === 'whole' ? (
        <Texts {...slot} original={wording.text ?? []} schema={wording.schema as JsonSchema} />
      ) : (
        <>
          <Marks marks={marksAt(marks, path)} />
          <Parts wording={wording} {...slot} />
        </>
      )}
    </Fold>
  );
}

/** The fields of a group, or the items of a list, each of which is called what the original calls it. */
export function Parts({ wording, path, value, label }: PartProps): ReactNode {
  if (wording.is === 'group')
    return Object.entries(wording.fields).map(([name, field]) => (
      <Part
        key={name}
        wording={field}
        path={[...path, name]}
        value={groupIn(value)[name]}
        label={labelOf(name)}
      />
    ));
  if (wording.is !== 'list') return null;
  return wording.items.map(
    (item, index) =>
      Object.keys(item.fields).length > 0 && (
        <Part
          key={index}
          wording={item}
          path={[...path, index]}
          value={listIn(value)[index]}
          label={summaryOf(textsOf(item)) || `${label} ${index + 1}`}
        />
      ),
  );
}
