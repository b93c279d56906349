// Puts what a visitor has worked out elsewhere on the site into the contact form's message.
import { textIn } from '../../../common/form-fields.ts';
import type { FIELD_LIMITS } from '../../../model/forms/bodies.ts';
import type { CONTACT_FORM } from '../../../model/forms/form.ts';
import { draftOf, setFields } from './draft.ts';

const FORM: typeof CONTACT_FORM = 'contact';
export const LONGEST_MESSAGE: (typeof FIELD_LIMITS)['message'] = 20_000;

const wordsOf = (text: string): string[] => text.match(/\S+/g) ?? [];

/** False once the visitor has deleted the piece, as against editing it. */
function holdsMostOf(message: string, piece: string): boolean {
  const [present, wanted] = [new Set(wordsOf(message)), wordsOf(piece)];
  return wanted.filter((word) => present.has(word)).length > wanted.length / 2;
}

const cutTo = (room: number, text: string): string =>
  text.length <= room ? text : room > 1 ? `${text.slice(0, room - 1).replace(/[\ud800-\udbff]$/, '')}…` : '';

function followedBy(message: string, text: string): { message: string; piece: string } {
  const gap = !message || message.endsWith('\n\n') ? '' : message.endsWith('\n') ? '\n' : '\n\n';
  const piece = cutTo(LONGEST_MESSAGE - message.length - gap.length, text);
  return { message: piece ? message + gap + piece : message, piece };
}

/** The message with `text` in place of `earlier`, and the piece to look for next time. Only the piece is ever cut. */
export function withPiece(
  message: string,
  earlier: string,
  text: string,
): { message: string; piece: string } {
  const at = earlier ? message.indexOf(earlier) : -1;
  if (at >= 0) {
    const piece = cutTo(LONGEST_MESSAGE - message.length + earlier.length, text);
    return { message: message.slice(0, at) + piece + message.slice(at + earlier.length), piece };
  }
  if (!holdsMostOf(message, earlier)) return followedBy(message, text);

  // The visitor has edited it, so their lines stay, and only the lines that differ between the versions come and go.
  const [before, now] = [earlier.split('\n'), text.split('\n')];
  const kept = message.split('\n').filter((line) => !line || now.includes(line) || !before.includes(line));
  const added = now.filter((line) => !before.includes(line));
  return { message: followedBy(kept.join('\n'), added.join('\n')).message, piece: text };
}

/** Writes a named piece into the draft, in place of that piece's earlier version. `field` is from `messageField`. */
export function carry(name: string, text: string, field: string = 'message'): void {
  const draft = draftOf(FORM);
  const { fields, isSending } = draft.get();
  if (isSending) return;
  // It is kept among the fields, so that sending the form forgets it too.
  const key = `carried:${name}`;
  const { message, piece } = withPiece(textIn(fields, field), textIn(fields, key), text.trim());
  setFields(draft, { [field]: message, [key]: piece });
}

/** For a click on a link to the contact page: if this page has the form, the visitor goes there instead. */
export function preferFormOnPage(click: { preventDefault(): void }): boolean {
  const form = document.querySelector(`form[action$="/api/${FORM}"], form[action*="/api/${FORM}?"]`);
  if (!form) return false;
  click.preventDefault();
  const fields = [...form.querySelectorAll<HTMLInputElement>('[required], textarea')];
  // On a phone, a field with the focus would raise the keyboard over what was carried.
  const target =
    matchMedia('(pointer: fine)').matches && (fields.find(({ value }) => !value) ?? fields.at(-1));
  if (!target) form.setAttribute('tabindex', '-1');
  (target || (form as HTMLElement)).focus({ preventScroll: true });
  form.scrollIntoView();
  return true;
}
