import { valuesOf, type FormField } from '../../common/form-fields.ts';
import type { Form } from '../../model/forms/form.ts';
import type { Manifest } from '../../model/manifest.ts';

export interface WordedField extends FormField {
  /** What the owner reads, where the visitor reads a translation. */
  originalLabel?: string;
}

function inWordsOf(translated: FormField | undefined, field: FormField): WordedField {
  if (!translated) return field;
  const wordsFor = (value: string): string =>
    translated.options?.[valuesOf(translated).indexOf(value)] ?? value;
  return {
    ...field,
    label: translated.label,
    options: field.options?.map(wordsFor),
    originalLabel: field.label,
    values: field.options,
  };
}

/** Any version of a form, in today's words of one language. A question that has since gone keeps its own. */
export function worded(form: Form, { language, forms }: Manifest): Form {
  const today = language.prefix && forms.find(({ id }) => id === form.id);
  if (!today) return form;
  const translationOf = ({ name }: FormField) => today.fields.find((field) => field.name === name);
  const fields = form.fields.map((field) => inWordsOf(translationOf(field), field));
  return { ...today, version: form.version, fields };
}
