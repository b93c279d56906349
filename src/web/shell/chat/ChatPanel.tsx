import { SendHorizontal, X } from 'lucide-react';
import { useEffect, useLayoutEffect, useRef, useState, type MouseEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { ChatData } from '../../../model/views/shell.ts';
import { askTeam } from '../../ui/advisor/ask-team.ts';
import { sendOnEnter } from '../../ui/advisor/ask.ts';
import { AnswerText, Bubble } from '../../ui/advisor/Bubble.tsx';
import { useKept } from '../../ui/kept.ts';
import { Link } from '../../ui/Link.tsx';
import { listen } from '../../ui/listen.ts';
import { begin, conversation, sendDraft, turnsIn } from './conversation.ts';
import { FileConversation } from './FileConversation.tsx';
import { offersFiling } from './filing.ts';

const COVERS_THE_PAGE = 'not all and (min-width: 48rem)';

function TypingDots({ texts }: ChatData): ReactNode {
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

export function ChatPanel({ chat, onClose }: { chat: ChatData; onClose: () => void }): ReactNode {
  const { texts, replies } = chat;
  const state = useKept(conversation);
  const { messages, filed, draft, isTyping } = state;
  const [isCorrecting, setCorrecting] = useState(false);
  const panel = useRef<HTMLDivElement>(null);
  const log = useRef<HTMLDivElement>(null);
  const box = useRef<HTMLTextAreaElement>(null);
  const focusBox = (): void => box.current?.focus();
  const offer = useRef<HTMLDivElement>(null);
  const isOffering = isCorrecting || offersFiling(state, texts);

  function correctAddress(): void {
    flushSync(() => setCorrecting(true));
    offer.current?.querySelector('input')?.focus();
  }

  function afterFiling(): void {
    setCorrecting(false);
    focusBox();
  }

  const turns = turnsIn(messages);
  function goToForm(click: MouseEvent): void {
    // First, because closing moves the focus.
    onClose();
    askTeam(click, 'chat', turns, replies);
  }

  useLayoutEffect(() => begin(chat), [chat]);
  useEffect(focusBox, []);

  // A long reply is read from its start, so the newest message goes to the top.
  useEffect(() => {
    const newest = log.current?.lastElementChild as HTMLElement | null | undefined;
    log.current?.parentElement?.scrollTo({ top: (newest?.offsetTop ?? 0) - 12 });
  }, [messages.length, isTyping]);

  useEffect(() => {
    return listen(panel.current, {
      keydown: ({ key, isComposing }) => key === 'Escape' && !isComposing && onClose(),
      click: ({ target }) =>
        (target as Element).closest('[role=log] a[href^="/"]') &&
        matchMedia(COVERS_THE_PAGE).matches &&
        onClose(),
    });
  }, [onClose]);

  return (
    <div
      ref={panel}
      role="dialog"
      aria-label={texts.title}
      className="sheet absolute right-0 bottom-0 flex h-[min(37rem,100dvh-var(--header)-2rem)] max-sm:[@media(min-height:36.01rem)]:h-[calc(100dvh-var(--header)-2rem)] [@media(max-height:36rem)]:h-[calc(100dvh-1.5rem)] w-[min(25rem,100vw-1.5rem)] flex-col overflow-hidden rounded-[4px] border-edge shadow-panel"
    >
      <div className="cloth flex items-center justify-between gap-2 border-b-[1.5px] border-dashed border-muted/60 py-2.5 pr-2 pl-4 [@media(max-height:36rem)]:py-0.5">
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
        className="desk relative min-h-0 grow basis-0 space-y-3 overflow-y-auto overscroll-contain p-3 -outline-offset-2"
      >
        <div ref={log} role="log" className="space-y-3">
          {messages.map(({ sender, text, error, label, sources = [] }, index) => (
            <Bubble key={index} from={sender === 'bot' ? texts.bot : texts.you} isMachine={sender === 'bot'}>
              {sender === 'bot' ? (
                <AnswerText replies={replies} reply={text} {...{ error, label, sources }} />
              ) : (
                text
              )}
            </Bubble>
          ))}
          {isTyping && <TypingDots {...chat} />}
        </div>
        <div className="flex flex-wrap items-center justify-between gap-x-4 px-1 text-small empty:hidden">
          {turns.length > 0 && !isTyping && (
            <Link href={replies.contact.link} onClick={goToForm} className="link py-2.5 font-medium">
              {replies.contact.label}
            </Link>
          )}
          {filed > 0 && !isOffering && (
            <button type="button" onClick={correctAddress} className="link min-h-11">
              {texts.correct}
            </button>
          )}
        </div>
      </div>
      <div ref={offer} aria-live="polite" className="overflow-y-auto">
        {isOffering && <FileConversation chat={chat} onFiled={afterFiling} />}
      </div>
      <div className="flex items-end gap-2 border-t border-rule p-3 [@media(max-height:36rem)]:py-2">
        <textarea
          ref={box}
          rows={1}
          value={draft}
          aria-label={texts.message}
          placeholder={texts.placeholder}
          enterKeyHint="send"
          onChange={(event) => conversation.set({ draft: event.target.value })}
          onKeyDown={(event) => sendOnEnter(event, () => sendDraft(chat))}
          className="field field-sizing-content max-h-28 min-w-0 resize-none text-card"
        />
        <button
          type="button"
          aria-label={texts.send}
          disabled={!draft.trim()}
          onClick={() => {
            sendDraft(chat);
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
