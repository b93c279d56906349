import { HOUR_MS } from '../../common/days.ts';
import { otherLanguageOf } from '../../common/other-language.ts';
import { answersText, otherFormOf, paragraphs } from '../enquiry-text.ts';
import type { Enquiry, FormAnswer } from '../store/enquiries.ts';

/** The most that a cell holds. The database has the whole. */
const LONGEST_CELL = 100_000;

/** Puts enquiries into the columns that a table has, which it learns from the table's refusals. */
export interface Columns {
  fieldsOf(enquiry: Enquiry): Record<string, string>;
  /** True if the batch is worth sending again, because it will now use fewer columns. */
  learn(refusal: string, batch: Enquiry[]): boolean;
}

/** `idField` is the column for our id, if there is one. */
export function tableColumns(idField = ''): Columns {
  const ours = ['Name', 'Email', 'Company', 'Message', 'Status', idField].map((name) => name.toLowerCase());
  /** When to try each again, since the owner may have added it by then. */
  const unusable = new Map<string, number>();

  /** An answer whose column is missing or taken goes into the message, so a new question never stops delivery. */
  function place({ phone, answers }: Enquiry): { own: Map<string, string>; rest: FormAnswer[] } {
    const own = new Map<string, string>();
    const rest: FormAnswer[] = [];
    for (const answer of [...(phone ? [{ name: 'phone', label: 'Phone', value: phone }] : []), ...answers]) {
      const { label, column = label, value } = answer as FormAnswer;
      const isTaken = ours.includes(column.toLowerCase()) || own.has(column);
      if (isTaken || (unusable.get(column) ?? 0) > Date.now()) rest.push(answer);
      else own.set(column, value);
    }
    return { own, rest };
  }

  return {
    fieldsOf(enquiry) {
      const { name, email, company, subject, message } = enquiry;
      const { own, rest } = place(enquiry);
      const form = otherFormOf(enquiry);
      // Not a column, which a table that lacks it would refuse.
      const language = otherLanguageOf(enquiry);
      const text = paragraphs(
        form && `Form: ${form}`,
        language && `Language: ${language}`,
        subject && `Subject: ${subject}`,
        answersText(rest),
        message,
      );
      return {
        Name: name,
        ...(email && { Email: email }),
        Company: company,
        Message: text.slice(0, LONGEST_CELL),
        ...Object.fromEntries(own),
      };
    },
    learn(refusal, batch) {
      const used = [...new Set(batch.flatMap((enquiry) => [...place(enquiry).own.keys()]))];
      const isNamed = (column: string): boolean =>
        refusal.toLowerCase().includes(`"${column.toLowerCase()}"`);
      const named = used.filter(isNamed);
      // A refusal that names no column may be about any of them.
      const blamed = named.length > 0 || ours.some(isNamed) ? named : used;
      for (const column of blamed) {
        unusable.set(column, Date.now() + HOUR_MS);
        console.warn(`Airtable has no text column "${column}", so those answers go into Message.`);
      }
      return blamed.length > 0;
    },
  };
}
