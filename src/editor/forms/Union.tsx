import { useId, useState, type ReactNode } from 'react';
import { typedKey } from '../../common/loose-name.ts';
import { isRecord } from '../../common/values.ts';
import type { JsonSchema } from '../../model/fields.ts';
import { useForm, type HolderProps } from './form.ts';
import { Group } from './Group.tsx';
import { blankOf, controlOf, discriminatorOf, fieldsOf, fits, isEmpty, optionsOf } from './schema.ts';
import { isSameName, labelOf } from './words.ts';

/** The group that its `by` field names. What another option had filled in stays, to be removed or gone back to. */
function Discriminated({ by, ...slot }: HolderProps & { by: string }): ReactNode {
  const options = optionsOf(slot.schema);
  const group = isRecord(slot.value) ? slot.value : {};
  const names = options.map((option) => String(fieldsOf(option)?.[by]?.const));
  const option = options[names.findIndex((name) => isSameName(name, String(group[typedKey(group, by)])))];
  const chooser: JsonSchema = { type: 'string', enum: names, description: option?.description };
  const properties = { ...fieldsOf(option ?? {}), [by]: chooser };
  return <Group {...slot} schema={{ type: 'object', properties, required: option?.required ?? [by] }} />;
}

/** Options that only their shapes tell apart. Choosing another starts the value again. */
function Shaped({ nested: { Contents }, ...slot }: HolderProps): ReactNode {
  const { change } = useForm();
  const id = useId();
  const [chosen, setChosen] = useState(0);
  const { path, value } = slot;
  const options = optionsOf(slot.schema);
  const suits = (option: JsonSchema = {}): boolean =>
    fits(option, value) &&
    (controlOf(option) !== 'group' || Object.keys(value ?? {}).every((key) => fieldsOf(option)?.[key]));
  const index = suits(options[chosen]) ? chosen : Math.max(0, options.findIndex(suits));

  function choose(next: number): void {
    setChosen(next);
    if (!isEmpty(value)) change([{ type: 'set', path, value: blankOf(options[next] ?? {}) }]);
  }

  return (
    <>
      {options.length > 1 && (
        <div className="grid grid-cols-1 gap-1">
          <label htmlFor={id} className="text-small font-medium">
            Kind
          </label>
          <select
            id={id}
            className="field"
            value={index}
            onChange={({ target }) => choose(Number(target.value))}
          >
            {options.map((option, at) => (
              <option key={at} value={at}>
                {option.description ?? labelOf(controlOf(option) ?? '')}
              </option>
            ))}
          </select>
        </div>
      )}
      <Contents key={index} {...slot} schema={options[index] ?? {}} />
    </>
  );
}

export function Union(props: HolderProps): ReactNode {
  const by = discriminatorOf(props.schema);
  return by ? <Discriminated {...props} by={by} /> : <Shaped {...props} />;
}
