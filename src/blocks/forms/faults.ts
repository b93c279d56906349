import { emailFrom } from '../../common/email.ts';
import { isWayToReply, textIn, type FormField, type Typed } from '../../common/form-fields.ts';

export type Fault = 'missing' | 'noWayToReply' | 'invalidEmail' | 'invalidPhone';

/** Only what is plainly no number. The server knows each country's rules, which are too large to download. */
const mayBePhone = (text: string): boolean => text.normalize('NFKC').replace(/\P{Nd}/gu, '').length > 6;

/** The fields to correct before sending, by name. */
export function faultsIn(fields: FormField[], typed: Typed): Map<string, Fault> {
  const textOf = ({ name }: FormField): string => textIn(typed, name).trim();
  const ways = fields.filter(isWayToReply);
  const hasWay = ways.some((way) => way.required || textOf(way));

  function faultOf(field: FormField): Fault | false {
    const text = textOf(field);
    if (!text) return field.required ? 'missing' : !hasWay && isWayToReply(field) && 'noWayToReply';
    if (field.type === 'email') return !emailFrom(text) && 'invalidEmail';
    return field.type === 'phone' && !mayBePhone(text) && 'invalidPhone';
  }

  const faults = new Map<string, Fault>();
  for (const field of fields) {
    const fault = faultOf(field);
    if (fault) faults.set(field.name, fault);
  }
  return faults;
}
