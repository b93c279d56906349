// What the browser and the server both know about the fields of a form.
export const FIELD_TYPES = ['text', 'email', 'phone', 'message', 'choice', 'choices', 'tick'] as const;

export interface FormField {
  name: string;
  type: (typeof FIELD_TYPES)[number];
  label: string;
  required: boolean;
  placeholder?: string;
  options?: string[];
  /** In a translation: the original's options, which are what it sends. */
  values?: string[];
  column?: string;
}

/** By field name. The ticked options of one field are on lines of their own. */
export type Typed = Partial<Record<string, string>>;

export const isWayToReply = ({ type }: Pick<FormField, 'type'>): boolean =>
  type === 'email' || type === 'phone';

/** Nothing that every object has, as a writer may call a field "constructor". */
export const textIn = (typed: Typed, name: string): string =>
  (Object.hasOwn(typed, name) && typed[name]) || '';

export function typedFrom(entries: Iterable<[string, unknown]>): Typed {
  const typed = new Map<string, string>();
  for (const [name, value] of entries)
    if (typeof value === 'string') typed.set(name, typed.get(name) ? `${typed.get(name)}\n${value}` : value);
  return Object.fromEntries(typed);
}

/** What each option sends. It is the same in every language, so a draft can move between them. */
export const valuesOf = ({ values, options = [] }: FormField): string[] => values ?? options;

/** The attributes that let a phone show the right keyboard and fill in what it knows. */
export const inputOf = ({ name, type }: FormField): { type: string; autoComplete?: string } =>
  isWayToReply({ type })
    ? { type: type === 'phone' ? 'tel' : type, autoComplete: type === 'phone' ? 'tel' : type }
    : {
        type: 'text',
        autoComplete: name === 'name' ? name : name === 'company' ? 'organization' : undefined,
      };
