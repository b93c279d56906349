import { CircleAlert } from 'lucide-react';
import { useLayoutEffect, useState, type ComponentProps, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { emailFrom } from '../../common/email.ts';
import { ApiForm } from '../../web/ui/forms/ApiForm.tsx';
import { keepDraft, setFields, useDraftField, type Fields } from '../../web/ui/forms/draft.ts';
import { mailLink } from '../../common/mail-link.ts';
import type { FormRules } from '../../web/ui/forms/submit.ts';
import { useKept } from '../../web/ui/kept.ts';
import { useShell } from '../../web/ui/shell-context.ts';
import { island } from '../../web/ui/island.tsx';
import type { BlockProps } from '../index.ts';

type Words = BlockProps<'ContactForm'>['words'];

const REQUIRED = ['name', 'email', 'message'];
const draft = keepDraft('contact');

const missingIn = (fields: Fields): string[] => REQUIRED.filter((name) => !fields[name]?.trim());

const rulesFor = (words: Words): FormRules => ({
  route: '/api/contact',
  draft,
  check(fields) {
    if (missingIn(fields).length > 0) return words.missing;
    return emailFrom(fields.email) ? undefined : words.invalidEmail;
  },
  sent: words.sent,
  failed: ({ status, message }) => ({
    title: words.failed.title,
    text: message || (status ? words.notStored : words.failed.text),
  }),
});

const faultsIn = (fields: Fields, words: Words): Fields => ({
  email: emailFrom(fields.email) ? undefined : words.marks.invalid,
  ...Object.fromEntries(missingIn(fields).map((name) => [name, words.marks.missing])),
});

/** A link's subject replaces the draft's once, so an edit to it lasts. With no link, a begun draft keeps its own. */
function followLink(linkedSubject: string): void {
  const { fields } = draft.get();
  const isBegun = fields.company || missingIn(fields).length < REQUIRED.length;
  if (linkedSubject ? linkedSubject !== fields.linkedSubject : fields.linkedSubject && !isBegun)
    setFields(draft, { subject: linkedSubject, linkedSubject });
}

interface FieldProps extends ComponentProps<'input'> {
  name: 'name' | 'email' | 'company' | 'subject' | 'message';
  words: Words;
  fault?: string;
}

function Field({ name, words, fault, ...rest }: FieldProps): ReactNode {
  const Control = (name === 'message' ? 'textarea' : 'input') as 'input';
  return (
    <label className="grid gap-1.5">
      <span className="label flex gap-x-2">
        {words[name].label}
        {!rest.required && <span className="text-muted">{` (${words.optional})`}</span>}
        {fault && (
          <span className="ml-auto flex items-center gap-1 text-danger">
            <CircleAlert size={14} />
            {fault}
          </span>
        )}
      </span>
      <Control
        ref={useDraftField(draft, name)}
        name={name}
        placeholder={words[name].placeholder}
        aria-invalid={Boolean(fault)}
        className="field"
        {...rest}
      />
    </label>
  );
}

export const ContactForm = island(function ContactForm({ words }: BlockProps<'ContactForm'>): ReactNode {
  const { company } = useShell();
  const { fields, isSending } = useKept(draft);
  const [showsFaults, setShowsFaults] = useState(false);
  const faults = showsFaults ? faultsIn(fields, words) : {};
  const linkedSubject = new URLSearchParams(useLocation().search).get('subject') ?? '';
  useLayoutEffect(() => followLink(linkedSubject), [linkedSubject]);

  return (
    <ApiForm
      rules={rulesFor(words)}
      aria-label={words.title}
      note={words.note}
      mail={{ text: words.kept, link: mailLink(company.email, words.mailSubject, fields) }}
      onOutcome={(outcome) => setShowsFaults(outcome === 'invalid')}
      className="sheet @container max-w-3xl p-4 sm:p-7 print:hidden"
    >
      {fields.linkedSubject && <Field words={words} name="subject" />}
      <div className="grid gap-4 @md:grid-cols-2">
        <Field words={words} name="name" fault={faults.name} required autoComplete="name" />
        <Field words={words} name="email" fault={faults.email} required autoComplete="email" type="email" />
      </div>
      <Field words={words} name="company" autoComplete="organization" />
      <Field words={words} name="message" fault={faults.message} required className="field min-h-36" />
      <label hidden>
        {words.trap}
        <input name="remarks" autoComplete="off" />
      </label>
      <button type="submit" className="button @md:justify-self-start">
        {isSending ? words.submitting : words.submit}
      </button>
    </ApiForm>
  );
});
