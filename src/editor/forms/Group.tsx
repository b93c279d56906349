import { useState, type ReactNode } from 'react';
import { typedKey } from '../../common/loose-name.ts';
import { isRecord } from '../../common/values.ts';
import { FoldHead, useOpen } from './Fold.tsx';
import type { HolderProps, Slot } from './form.ts';
import { fieldsOf, isEmpty } from './schema.ts';
import { Stray } from './Stray.tsx';
import { labelOf } from './words.ts';

type NamedSlot = Slot & { name: string };

function slotsOf({ schema, path, value, removal }: Slot): NamedSlot[] {
  const group = isRecord(value) ? value : {};
  return Object.entries(fieldsOf(schema) ?? {}).map(([name, field]) => {
    const key = typedKey(group, name);
    const isRequired = Boolean(schema.required?.includes(name));
    const isAlone = Object.keys(group).every((other) => other === key);
    return {
      name,
      schema: field,
      path: [...path, key],
      value: Object.hasOwn(group, key) ? group[key] : undefined,
      label: labelOf(name),
      isRequired,
      removal: (isAlone && removal) || (isRequired ? undefined : [...path, key]),
    };
  });
}

const namesInUse = (slots: NamedSlot[]): string[] =>
  slots.filter(({ isRequired, value }) => isRequired || !isEmpty(value)).map(({ name }) => name);

function firstInFront(slots: NamedSlot[]): string[] {
  const used = namesInUse(slots);
  const isWorthFolding = used.length > 0 && slots.length - used.length > 1;
  return isWorthFolding ? used : slots.map(({ name }) => name);
}

/** Fields with fixed names. One that is filled under "More fields" stays there until that is closed. */
export function Group({ nested: { Field }, ...group }: HolderProps): ReactNode {
  const slots = slotsOf(group);
  const [inFront, setInFront] = useState(() => firstInFront(slots));
  const more = slots.filter(({ name }) => !inFront.includes(name));
  const holds = more.map(({ path }) => path);
  const [isOpen, setIsOpen] = useOpen(holds);
  const filled = isOpen ? [] : namesInUse(more);
  if (filled.length > 0) setInFront([...inFront, ...filled]);

  const draw = ({ name, ...slot }: NamedSlot): ReactNode => <Field key={name} {...slot} />;
  const unknown = Object.entries(isRecord(group.value) ? group.value : {}).filter(
    ([key]) => !slots.some(({ path }) => path.at(-1) === key),
  );
  return (
    <>
      {slots.filter(({ name }) => inFront.includes(name)).map(draw)}
      {unknown.map(([key, value]) => (
        <Stray
          key={key}
          path={[...group.path, key]}
          value={value}
          label={key}
          reason="There is no such field here."
        />
      ))}
      {more.length > 0 && (
        <div className="fold">
          <FoldHead
            title="More fields"
            summary={more.map(({ label }) => label).join(', ')}
            holds={holds}
            isOpen={isOpen}
            onToggle={setIsOpen}
          />
          {isOpen && <div className="fold-body">{more.map(draw)}</div>}
        </div>
      )}
    </>
  );
}
