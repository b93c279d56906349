import type { ReactNode } from 'react';
import shell from 'site:shell';
import { emailFrom } from '../../../common/email.ts';
import { fill } from '../../../common/fill.ts';
import { useKept } from '../kept.ts';
import { ApiForm } from './ApiForm.tsx';
import { keepDraft, useDraftField } from './draft.ts';
import { mailLink } from '../../../common/mail-link.ts';
import type { FormRules } from './submit.ts';

const { newsletter: words, invalidEmail } = shell.forms;

const rulesFor = (source: string, busyMs?: number): FormRules => ({
  route: '/api/newsletter',
  draft: keepDraft(`newsletter-${source}`),
  busyMs,
  check({ email }) {
    if (!email?.trim()) return words.missing;
    return emailFrom(email) ? undefined : invalidEmail;
  },
  sent: { title: words.success },
  failed: ({ status, message }) => ({
    title: status && !message ? fill(words.httpError, { code: status }) : words.failed.title,
    text: message || words.failed.text,
  }),
});

// The large form gives way to its confirmation, so its busy button needs a second to be read.
const RULES = { section: rulesFor('section', 1000), box: rulesFor('box'), footer: rulesFor('footer') };

interface SubscribeFormProps {
  source: keyof typeof RULES;
  onSuccess?(): void;
}

export function SubscribeForm({ source, onSuccess }: SubscribeFormProps): ReactNode {
  const rules = RULES[source];
  const { fields, isSending } = useKept(rules.draft);
  const { title, submit } = words[source];
  return (
    <ApiForm
      rules={rules}
      aria-label={title}
      note={words.consent}
      mail={{ link: mailLink(shell.company.email, `${submit}: ${title}`, { message: fields.email }) }}
      onOutcome={(outcome) => outcome === 'sent' && onSuccess?.()}
    >
      <div className="flex flex-wrap gap-2">
        <input type="hidden" name="source" value={source} />
        <input
          ref={useDraftField(rules.draft, 'email')}
          type="email"
          name="email"
          autoComplete="email"
          aria-label={words.email.label}
          placeholder={words.email.placeholder}
          required
          className="field sheet w-0 grow-99 basis-48 [--focus:inherit]"
        />
        <button type="submit" className="button grow">
          {isSending ? words.submitting : submit}
        </button>
      </div>
    </ApiForm>
  );
}
