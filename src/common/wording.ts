/** What there is to translate in an original's fields, in the original's own shape. */
export type Wording =
  | { is: 'words'; text: string; hint: string }
  /** A link that fills in the subject of an enquiry. `text` is that subject. */
  | { is: 'subject'; text: string; link: string }
  /** A list of texts, which is replaced whole, or with no `text` a field that owes nothing to the original. */
  | { is: 'whole'; text?: unknown[]; schema: object }
  | Group
  | { is: 'list'; items: Group[] };

export interface Group {
  is: 'group';
  fields: Record<string, Wording>;
  /** For an item of a list: the fields by which a translation can name it, best first. */
  names?: Record<string, string>;
}

const SUBJECT = /(?<=[?&]subject=)[^&#]*/;

export const subjectIn = (link: unknown): string =>
  new URLSearchParams(`subject=${SUBJECT.exec(String(link))?.[0] ?? ''}`).get('subject') ?? '';

/** Letters stay as they are, so that the file can be read. */
export const withSubject = (link: string, subject: string): string =>
  link.replace(SUBJECT, () =>
    subject.replace(/[^\p{L}\p{M}\p{N}\p{Cs} ]/gu, encodeURIComponent).replaceAll(' ', '+'),
  );

/** A link's query may hold words, such as the subject of an enquiry. */
export const withoutQuery = (link: unknown): string => String(link).replace(/\?[^#]*/, '');

/** The original's words, at the paths that they have there. */
export function textsOf(wording: Wording): unknown {
  if (wording.is === 'list') return wording.items.map(textsOf);
  if (wording.is !== 'group') return wording.text;
  return Object.fromEntries(Object.entries(wording.fields).map(([name, field]) => [name, textsOf(field)]));
}
