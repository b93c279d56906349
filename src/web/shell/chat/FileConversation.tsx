import clsx from 'clsx';
import { CircleAlert } from 'lucide-react';
import { useId, useState, type ReactNode, type SubmitEvent } from 'react';
import { emailFrom } from '../../../common/email.ts';
import { mailLink } from '../../../common/mail-link.ts';
import { useKept } from '../../ui/kept.ts';
import { conversation } from './conversation.ts';
import { fileConversation, visitorsWords } from './filing.ts';
import { useShell } from '../../ui/shell-context.ts';
import type { ChatData } from '../../../model/views/shell.ts';

/** The offer to send the conversation to the team. It sits outside the scrolling messages, so it is always in view. */
export function FileConversation({ chat, onFiled }: { chat: ChatData; onFiled: () => void }): ReactNode {
  const { texts } = chat;
  const { company } = useShell();
  const { messages, email, attempt, isFiling } = useKept(conversation);
  const [wasRefused, setRefused] = useState(false);
  const id = useId();
  const address = emailFrom(email);
  const isInvalid = wasRefused && !address;
  const hasProblem = isInvalid || (attempt && !isFiling);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isFiling) return;
    setRefused(!address);
    if (address && (await fileConversation(address, chat))) onFiled();
  }

  return (
    <form noValidate onSubmit={submit} className="space-y-2 border-t border-rule p-3 text-small">
      {hasProblem ? (
        <p key="problem" id={id} role="alert" className="flex gap-2 text-danger">
          <CircleAlert size={18} className="shrink-0" />
          {isInvalid ? (
            texts.invalidEmail
          ) : (
            <span className="min-w-0 wrap-anywhere">
              {texts.fileFailed}{' '}
              <a
                className="link"
                href={mailLink(company.email, texts.subject, { message: visitorsWords(messages) })}
              >
                {company.email}
              </a>
            </span>
          )}
        </p>
      ) : (
        <p id={id}>{texts.emailPrompt}</p>
      )}
      <input
        type="email"
        autoComplete="email"
        value={email}
        readOnly={isFiling}
        placeholder={texts.email}
        aria-label={texts.email}
        aria-invalid={isInvalid}
        aria-describedby={id}
        onChange={(event) => conversation.set({ email: event.target.value })}
        className="field min-h-11 py-0"
      />
      <button
        aria-disabled={isFiling}
        className={clsx('button min-h-11 w-full py-0', !address && 'button-outline')}
      >
        {isFiling ? texts.filing : texts.file}
      </button>
    </form>
  );
}
