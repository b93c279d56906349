import clsx from 'clsx';
import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { inputOf, type FormField } from '../../common/form-fields.ts';
import { useDraftField, type Draft } from '../../web/ui/forms/draft.ts';

interface FieldProps {
  field: FormField;
  draft: Draft;
  words: Record<'optional' | 'choose', string>;
  /** A word or two on what is wrong with it. */
  fault?: string;
  isHalf?: boolean;
}

const BOX = 'flex gap-3 py-1.5 text-card pointer-coarse:py-2.5';
/** A longer label is a sentence, which is hard to read in capitals. */
const LONGEST_IN_CAPITALS = 28;

export function FormControl({ field, draft, words, fault, isHalf }: FieldProps): ReactNode {
  const { name, type, label, required, placeholder, options, values } = field;
  const ref = useDraftField(draft, name);
  const shared = { name, required, 'aria-invalid': Boolean(fault) };
  const isPlain = type === 'tick' || label.length > LONGEST_IN_CAPITALS;
  const span = isHalf ? '' : 'col-span-full';

  const caption = (
    <span className={clsx('flex grow items-baseline gap-x-2', isPlain ? 'text-card' : 'label')}>
      <span>
        {label}
        {!required && <span className="text-muted">{` (${words.optional})`}</span>}
      </span>
      {fault && (
        <span className="label ml-auto flex shrink-0 items-center gap-1 self-start text-danger">
          <CircleAlert size={14} />
          {fault}
        </span>
      )}
    </span>
  );

  if (type === 'tick') {
    return (
      <label ref={ref} className={`${BOX} ${span}`}>
        <input {...shared} type="checkbox" value="yes" className="tick-box" />
        {caption}
      </label>
    );
  }
  if (type === 'choices') {
    return (
      <fieldset ref={ref} className={`grid min-w-0 gap-x-4 @md:grid-cols-2 ${span}`}>
        <legend className="mb-1 w-full">{caption}</legend>
        {options?.map((option, at) => (
          <label key={option} className={BOX}>
            <input
              {...shared}
              required={false}
              type="checkbox"
              value={values?.[at] ?? option}
              className="tick-box"
            />
            {option}
          </label>
        ))}
      </fieldset>
    );
  }
  return (
    <label ref={ref} className={`grid grid-cols-1 content-end gap-1.5 ${span}`}>
      {caption}
      {options ? (
        <select {...shared} className="field">
          <option value="">{placeholder ?? words.choose}</option>
          {options.map((option, at) => (
            <option key={option} value={values?.[at]}>
              {option}
            </option>
          ))}
        </select>
      ) : type === 'message' ? (
        <textarea
          {...shared}
          placeholder={placeholder}
          className="field field-sizing-content max-h-80 min-h-36"
        />
      ) : (
        <input {...shared} {...inputOf(field)} placeholder={placeholder} className="field" />
      )}
    </label>
  );
}
