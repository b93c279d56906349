// What of an enquiry can show it to be one of a flood.
import type { Edition, Manifest } from '../../model/manifest.ts';
import type { Sent } from '../store/enquiries.ts';

/** Enough to know a text by, and it bounds the work. */
export const READ_LETTERS = 4000;

/** The subject is mostly ours, and the others are not prose. */
const NOT_WORDS = ['name', 'company', 'subject'];

export interface Traits {
  form: string;
  senders: string[];
  /** What was typed, without the choices. */
  text: string;
  /** It has text that our own pages write, which many people send. */
  isCarried: boolean;
}

/** One mailbox has many spellings: any case, any +tag and, at Gmail, any dots. */
function mailboxOf(email: string): string {
  const [user = '', domain = ''] = email.toLowerCase().split('@');
  const untagged = user.replace(/(?<=.)\+.*/, '');
  return /^(gmail|googlemail)\.com$/.test(domain)
    ? `${untagged.replaceAll('.', '')}@gmail.com`
    : `${untagged}@${domain}`;
}

/** How the calculator's figures, the advisor's conversation and the chat's each begin. */
const openingsIn = ({ data: { calculator, advisor } }: Edition): string[] => [
  `${calculator.form.title}: `,
  `${advisor.replies.carried.title}\n`,
  `${advisor.chat.visitor}: `,
];

export function traitsOf({ form, email, phone, message, answers }: Sent, manifest: Manifest): Traits {
  const fields = manifest.forms.find(({ id }) => id === form)?.fields ?? [];
  const isTyped = (name: string): boolean =>
    !NOT_WORDS.includes(name) &&
    fields.some((field) => field.name === name && (field.type === 'text' || field.type === 'message'));
  const typed = answers.filter(({ name }) => isTyped(name)).map(({ value }) => value);
  const text = [message, ...typed].join('\n').slice(0, READ_LETTERS);
  return {
    form,
    senders: [email && mailboxOf(email), phone.split(' ext')[0] ?? ''].filter(Boolean),
    text,
    isCarried: [manifest, ...manifest.translations]
      .flatMap(openingsIn)
      .some((opening) => text.includes(opening)),
  };
}
