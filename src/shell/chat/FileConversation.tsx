import { CircleAlert } from 'lucide-react';
import { useId, useRef, useState, type ReactNode, type SubmitEvent } from 'react';
import texts from 'site:chat';
import shell from 'site:shell';
import type { EnquiryBody, FIELD_LIMITS } from '../../schema/form-bodies.ts';
import { fill } from '../../ui/fill.ts';
import { mailLink } from '../../ui/forms/mail-link.ts';
import { send } from '../../ui/forms/send.ts';
import { append, update, useConversation, type ChatMessage } from './conversation.ts';

const LONGEST_ENQUIRY: (typeof FIELD_LIMITS)['message'] = 20_000;

const visitorsWords = (messages: ChatMessage[]): string =>
  messages.flatMap(({ sender, text }) => (sender === 'user' ? [text] : [])).join('\n\n');

/** When the whole conversation is too long, the replies give way. */
function transcriptOf(messages: ChatMessage[]): string {
  const whole = messages
    .map(
      ({ sender, text, error }) =>
        `${sender === 'user' ? texts.visitor : texts.bot}: ${text || error?.message}`,
    )
    .join('\n\n');
  return whole.length <= LONGEST_ENQUIRY ? whole : visitorsWords(messages);
}

/** Sends the team the part of the conversation that they do not have yet, as an enquiry. */
export function FileConversation({ onFiled }: { onFiled: () => void }): ReactNode {
  const { messages, filed, email } = useConversation();
  const [state, setState] = useState<'editing' | 'invalid' | 'sending' | 'failed'>('editing');
  const attempt = useRef<{ content: string; id?: string }>(undefined);
  const id = useId();
  const unsent = messages.slice(filed);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (state === 'sending') return;
    const address = email.trim();
    if (!/^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(address)) return setState('invalid');
    const message = transcriptOf(unsent);
    // Trying the same enquiry again repeats its id, so the team gets it once. Plain HTTP has no randomUUID.
    if (attempt.current?.content !== address + message)
      attempt.current = { content: address + message, id: crypto.randomUUID?.() };
    const enquiry: EnquiryBody = {
      id: attempt.current.id,
      name: texts.visitor,
      email: address,
      subject: texts.subject,
      page: location.pathname,
      message,
    };
    setState('sending');
    if (await send('/api/contact', enquiry)) return setState('failed');
    setState('editing');
    update({ filed: messages.length });
    append({ sender: 'bot', text: fill(texts.filed, { email: address }) });
    onFiled();
  }

  return (
    <form noValidate onSubmit={submit} className="sheet space-y-2.5 p-3.5 text-small">
      <p>{texts.emailPrompt}</p>
      <label htmlFor={id} className="label block text-muted">
        {texts.email}
      </label>
      <input
        id={id}
        type="email"
        autoComplete="email"
        value={email}
        readOnly={state === 'sending'}
        aria-invalid={state === 'invalid'}
        aria-describedby={`${id}-problem`}
        onChange={(event) => update({ email: event.target.value })}
        className="field"
      />
      {(state === 'invalid' || state === 'failed') && (
        <p id={`${id}-problem`} role="alert" className="flex gap-2 text-danger">
          <CircleAlert size={18} className="shrink-0" />
          {state === 'invalid' ? (
            texts.invalidEmail
          ) : (
            <span>
              {texts.fileFailed}{' '}
              <a
                className="link"
                href={mailLink(shell.company.email, texts.subject, { message: visitorsWords(unsent) })}
              >
                {shell.company.email}
              </a>
            </span>
          )}
        </p>
      )}
      <button aria-disabled={state === 'sending'} className="button button-outline min-h-11 w-full">
        {state === 'sending' ? texts.filing : texts.file}
      </button>
    </form>
  );
}
