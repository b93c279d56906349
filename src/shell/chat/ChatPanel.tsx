import { SendHorizontal, X } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import texts from 'site:chat';
import { AnswerText } from '../../ui/advisor/AnswerText.tsx';
import { Bubble } from '../../ui/advisor/Bubble.tsx';
import { sendOnEnter } from '../../ui/advisor/send-key.ts';
import { sendDraft, update, useConversation } from './conversation.ts';
import { FileConversation } from './FileConversation.tsx';

const COVERS_THE_PAGE = '(width < 48rem)';

function TypingDots(): ReactNode {
  return (
    <Bubble from={texts.bot} isMachine>
      <span className="sr-only">{texts.typing}</span>
      <span className="flex gap-1.5 py-2">
        {[0, 200, 400].map((delay) => (
          <span
            key={delay}
            className="size-1.5 animate-pulse rounded-full bg-pen"
            style={{ animationDelay: `${delay}ms`, animationDuration: '1s' }}
          />
        ))}
      </span>
    </Bubble>
  );
}

export function ChatPanel({ onClose }: { onClose: () => void }): ReactNode {
  const { messages, filed, draft, isTyping } = useConversation();
  const panel = useRef<HTMLDivElement>(null);
  const log = useRef<HTMLDivElement>(null);
  const box = useRef<HTMLTextAreaElement>(null);
  const focusBox = (): void => box.current?.focus();
  // The set reply promises an answer from the team, so its offer stands until it is taken up.
  const offersFiling =
    messages.at(-1)?.contact || messages.slice(filed).some(({ text }) => text === texts.reply);

  useEffect(focusBox, []);

  // A long reply is read from its start, so the newest message goes to the top.
  useEffect(() => {
    const newest = log.current?.lastElementChild as HTMLElement | null | undefined;
    log.current?.parentElement?.scrollTo({ top: (newest?.offsetTop ?? 0) - 12 });
  }, [messages.length, isTyping]);

  useEffect(() => {
    const listeners = new AbortController();
    const { signal } = listeners;
    panel.current?.addEventListener(
      'keydown',
      ({ key, isComposing }) => key === 'Escape' && !isComposing && onClose(),
      { signal },
    );
    panel.current?.addEventListener(
      'click',
      ({ target }) =>
        (target as Element).closest('a[href^="/"]') && matchMedia(COVERS_THE_PAGE).matches && onClose(),
      { signal },
    );
    return () => listeners.abort();
  }, [onClose]);

  return (
    <div
      ref={panel}
      role="dialog"
      aria-label={texts.title}
      className="sheet flex h-[min(37rem,100dvh-var(--header)-2rem)] w-[min(25rem,100vw-1.5rem)] flex-col overflow-hidden rounded-[4px] border-edge shadow-panel"
    >
      <div className="cloth flex items-center justify-between gap-2 border-b-[1.5px] border-dashed border-muted/60 py-2.5 pr-2 pl-4">
        <div className="min-w-0">
          <h2 className="truncate text-lead font-semibold">{texts.title}</h2>
          <p className="note text-muted">{texts.subtitle}</p>
        </div>
        <button type="button" aria-label={texts.close} onClick={onClose} className="icon-button">
          <X size={20} />
        </button>
      </div>
      <div
        role="group"
        aria-label={texts.conversation}
        tabIndex={0}
        className="desk relative grow space-y-3 overflow-y-auto overscroll-contain p-3 -outline-offset-2"
      >
        <div ref={log} role="log" className="space-y-3">
          {messages.map(({ id, sender, text, error, sources = [] }) => (
            <Bubble key={id} from={sender === 'bot' ? texts.bot : texts.you} isMachine={sender === 'bot'}>
              {sender === 'bot' ? <AnswerText reply={text} error={error} sources={sources} /> : text}
            </Bubble>
          ))}
          {isTyping && <TypingDots />}
        </div>
        <div aria-live="polite">{offersFiling && <FileConversation onFiled={focusBox} />}</div>
      </div>
      <div className="flex items-end gap-2 border-t border-rule p-3">
        <textarea
          ref={box}
          rows={1}
          value={draft}
          aria-label={texts.message}
          placeholder={texts.placeholder}
          enterKeyHint="send"
          onChange={(event) => update({ draft: event.target.value })}
          onKeyDown={(event) => sendOnEnter(event, sendDraft)}
          className="field field-sizing-content max-h-28 min-w-0 resize-none text-card"
        />
        <button
          type="button"
          aria-label={texts.send}
          disabled={!draft.trim()}
          onClick={() => {
            sendDraft();
            focusBox();
          }}
          className="button size-12 shrink-0 p-0"
        >
          <SendHorizontal size={20} />
        </button>
      </div>
    </div>
  );
}
