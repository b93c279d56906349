import { CircleAlert } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import words from 'site:contact-form';
import { ApiForm } from '../ui/forms/ApiForm.tsx';
import type { Help } from '../ui/forms/submit.ts';
import { useHydrated } from '../ui/use-hydrated.ts';

interface FieldProps extends ComponentProps<'input'> {
  name: 'name' | 'email' | 'company' | 'subject' | 'message';
  help?: Help;
}

/** Unsent text, kept while the visitor looks at another page, such as the prices or the privacy policy. */
const draft: Partial<Record<string, string>> = {};

function keepDraft(field: HTMLInputElement): () => void {
  field.value ||= draft[field.name] ?? '';
  return () => {
    draft[field.name] = field.value;
  };
}

function Field({ name, help, ...rest }: FieldProps): ReactNode {
  const Control = (name === 'message' ? 'textarea' : 'input') as 'input';
  const fault = help?.faults?.[name];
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
        ref={keepDraft}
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
  const { search } = useLocation();
  const isHydrated = useHydrated();
  const subject = isHydrated && new URLSearchParams(search).get('subject');
  return (
    <ApiForm
      route="contact"
      aria-label={words.title}
      // Once scripts run, mistakes get our own messages in place of the browser's.
      noValidate={isHydrated}
      note={words.note}
      className="sheet @container max-w-3xl p-4 sm:p-7 print:hidden"
    >
      {(isBusy, help) => (
        <>
          {subject && <Field key={subject} name="subject" defaultValue={subject} />}
          <div className="grid gap-4 @md:grid-cols-2">
            <Field name="name" help={help} required autoComplete="name" />
            <Field name="email" help={help} required autoComplete="email" type="email" />
          </div>
          <Field name="company" autoComplete="organization" />
          <Field name="message" help={help} required className="field min-h-36" />
          <label hidden>
            {words.trap}
            <input name="remarks" autoComplete="off" />
          </label>
          {help?.mail && (
            <p role="alert" className="border-l-3 border-danger pl-3">
              {`${help.mail.text} `}
              <a href={help.mail.link} className="link">
                {help.mail.label}
              </a>
            </p>
          )}
          <button type="submit" className="button @md:justify-self-start">
            {isBusy ? words.submitting : words.submit}
          </button>
        </>
      )}
    </ApiForm>
  );
}
