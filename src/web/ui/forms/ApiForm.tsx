import clsx from 'clsx';
import { useEffect, useRef, type ComponentPropsWithoutRef, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useLocation } from 'react-router-dom';
import { typedFrom } from '../../../common/form-fields.ts';
import { apiAddress } from '../api.ts';
import { loadToaster } from '../toast.ts';
import { useKept } from '../kept.ts';
import { Link } from '../Link.tsx';
import { submit, type FormRules, type Outcome } from './submit.ts';
import { useShell } from '../shell-context.ts';

interface ApiFormProps extends ComponentPropsWithoutRef<'form'> {
  rules: FormRules;
  /** The small print, which the privacy link follows. */
  note: string;
  /** The same text as a mail, offered while an attempt stands unconfirmed. */
  mail: { text?: string; link: string };
  onOutcome?(outcome: Outcome): void;
}

/** Once scripts run, mistakes get our own messages in place of the browser's. */
const takeOverValidation = (form: HTMLFormElement | null): void => form?.setAttribute('novalidate', '');

/** A real form, which posts by itself until its scripts are ready, or if they never are. */
export function ApiForm({ rules, note, mail, onOutcome, children, ...rest }: ApiFormProps): ReactNode {
  const { fields, wasTried, isSending, notice } = useKept(rules.draft);
  const shell = useShell();
  const { privacy } = shell.forms;
  const isUnconfirmed = wasTried && !isSending && Object.values(fields).some(Boolean);
  const status = useRef<HTMLDivElement>(null);

  // On a phone the button is often the last thing on screen, and the news is under it.
  useEffect(() => {
    const form = status.current?.closest('form');
    if (notice && form?.matches(':focus-within') && !form.querySelector('[aria-invalid=true]'))
      status.current?.scrollIntoView({ block: 'nearest' });
  }, [notice]);

  async function sendForm(form: HTMLFormElement): Promise<void> {
    const focused = document.activeElement as HTMLElement | null;
    const outcome = await submit(rules, typedFrom(new FormData(form)), shell);
    flushSync(() => onOutcome?.(outcome));
    // Disabling the fields drops the focus, so it goes back unless the visitor has moved on.
    if (document.activeElement?.contains(form)) focused?.focus({ preventScroll: true });
    form.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }

  return (
    <form
      {...rest}
      method="post"
      action={apiAddress(shell, rules.route)}
      // The browser's own messages are in its language, so a translated page leaves mistakes to the server.
      noValidate={Boolean(shell.translated)}
      ref={takeOverValidation}
      onInput={() => loadToaster(shell.texts)}
      onSubmit={(event) => {
        event.preventDefault();
        void sendForm(event.currentTarget);
      }}
    >
      <fieldset disabled={isSending} className="grid min-w-0 gap-4">
        <input type="hidden" name="page" value={useLocation().pathname} suppressHydrationWarning />
        {children}
        {(notice || isUnconfirmed) && (
          <div
            ref={status}
            role="alert"
            className={clsx('space-y-2', isUnconfirmed && 'border-l-3 border-danger pl-3')}
          >
            {notice && (
              <p>
                <strong className="block font-semibold">{notice.title}</strong>
                {notice.text}
              </p>
            )}
            {isUnconfirmed && (
              <p>
                {mail.text && `${mail.text} `}
                <a href={mail.link} className="link">
                  {shell.forms.mail}
                </a>
              </p>
            )}
          </div>
        )}
        <p className="text-small text-muted">
          {`${note} `}
          <Link href={privacy.link} className="link whitespace-nowrap">
            {privacy.label}
          </Link>
        </p>
      </fieldset>
    </form>
  );
}
