import { CircleAlert } from 'lucide-react';
import { useLayoutEffect, useState, type ComponentProps, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import words from 'site:contact-form';
import shell from 'site:shell';
import { emailFrom } from '../../common/email.ts';
import { ApiForm } from '../../web/ui/forms/ApiForm.tsx';
import { keepDraft, setFields, useDraftField, type Fields } from '../../web/ui/forms/draft.ts';
import { mailLink } from '../../common/mail-link.ts';
import type { FormRules } from '../../web/ui/forms/submit.ts';
import { useKept } from '../../web/ui/kept.ts';

const REQUIRED = ['name', 'email', 'message'];
const draft = keepDraft('contact');

const missingIn = (fields: Fields): string[] => REQUIRED.filter((name) => !fields[name]?.trim());

const rules: FormRules = {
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
};

const faultsIn = (fields: Fields): Fields => ({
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
  fault?: string;
}

function Field({ name, fault, ...rest }: FieldProps): ReactNode {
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

export function ContactForm(): ReactNode {
  const { fields, isSending } = useKept(draft);
  const [showsFaults, setShowsFaults] = useState(false);
  const faults = showsFaults ? faultsIn(fields) : {};
  const linkedSubject = new URLSearchParams(useLocation().search).get('subject') ?? '';
  useLayoutEffect(() => followLink(linkedSubject), [linkedSubject]);

  return (
    <ApiForm
      rules={rules}
      aria-label={words.title}
      note={words.note}
      mail={{ text: words.kept, link: mailLink(shell.company.email, words.mailSubject, fields) }}
      onOutcome={(outcome) => setShowsFaults(outcome === 'invalid')}
      className="sheet @container max-w-3xl p-4 sm:p-7 print:hidden"
    >
      {fields.linkedSubject && <Field name="subject" />}
      <div className="grid gap-4 @md:grid-cols-2">
        <Field name="name" fault={faults.name} required autoComplete="name" />
        <Field name="email" fault={faults.email} required autoComplete="email" type="email" />
      </div>
      <Field name="company" autoComplete="organization" />
      <Field name="message" fault={faults.message} required className="field min-h-36" />
      <label hidden>
        {words.trap}
        <input name="remarks" autoComplete="off" />
      </label>
      <button type="submit" className="button @md:justify-self-start">
        {isSending ? words.submitting : words.submit}
      </button>
    </ApiForm>
  );
}
