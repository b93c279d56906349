import { useEffect, useId, useRef, useState, useSyncExternalStore, type ReactNode } from 'react';
import texts from 'site:advisor';
import { Bubble } from '../ui/advisor/Bubble.tsx';
import { sendOnEnter } from '../ui/advisor/send-key.ts';

const loadAnswers = () => import('../ui/advisor/answer.tsx').catch(() => undefined);

function onTyping(notify: () => void): () => void {
  addEventListener('input', notify);
  return () => removeEventListener('input', notify);
}

export function Advisor(): ReactNode {
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const replies = useRef<HTMLDivElement>(null);
  const [{ question, answer }, setTurn] = useState<{ question?: string; answer?: ReactNode }>({
    answer: texts.greeting,
  });
  const isThinking = !answer;
  // The box keeps its own text, so what was typed before hydration stays.
  // Until then the button is enabled, so that boot.js can replay a click on it.
  const isBlank = useSyncExternalStore(
    onTyping,
    () => !box.current?.value.trim(),
    () => false,
  );

  async function send(example?: string): Promise<void> {
    const field = box.current;
    const question = example ?? field?.value.trim();
    if (!field || !question || isThinking) return;
    setTurn({ question });
    const outcome = await (await loadAnswers())?.answerTo(question);
    if (outcome && !outcome.isRefused && !example) field.value = '';
    setTurn({ question, answer: outcome?.answer ?? texts.unexpected });
  }

  useEffect(() => {
    const log = replies.current;
    if (!question || !log) return;
    if (isThinking) {
      log.scrollIntoView({ block: 'nearest' });
      return;
    }
    log.scrollTop = (log.lastElementChild as HTMLElement).offsetTop - 16;
    // Disabling the box drops the focus. On a phone, giving it back would raise the keyboard over the answer.
    if (document.activeElement?.closest('a, button:enabled, input, textarea:enabled')) return;
    (matchMedia('(pointer: fine)').matches ? box.current : log)?.focus({ preventScroll: true });
  }, [question, isThinking]);

  return (
    <div className="@container">
      <noscript>{texts.noScript}</noscript>
      <div className="needs-script grid grid-cols-1 gap-x-6 gap-y-5 @3xl:grid-cols-2">
        <div className="flex flex-col gap-3">
          <label htmlFor={id} className="label text-muted">
            {texts.label}
          </label>
          <textarea
            ref={box}
            id={id}
            placeholder={texts.placeholder}
            disabled={isThinking}
            enterKeyHint="send"
            onFocus={loadAnswers}
            onKeyDown={(event) => sendOnEnter(event, send)}
            className="field ruled min-h-75 grow resize-none"
          />
          <div className="flex items-center gap-4">
            <button
              type="button"
              disabled={isBlank || isThinking}
              onClick={() => send()}
              className="button min-w-28"
            >
              {texts.send}
            </button>
            <p className="note text-muted pointer-coarse:hidden">{texts.hint}</p>
          </div>
        </div>
        <div className="flex flex-col gap-3">
          <div
            ref={replies}
            role="log"
            aria-label={texts.name}
            tabIndex={0}
            className="desk relative h-100 space-y-3 overflow-y-auto rounded-[2px] border border-rule p-4"
          >
            {question && (
              <Bubble from={texts.label}>
                <p className="line-clamp-3">{question}</p>
              </Bubble>
            )}
            <Bubble from={texts.name} isMachine>
              {answer ?? texts.thinking}
            </Bubble>
            {!question && texts.examples.length > 0 && (
              <div className="flex flex-col items-end gap-2 pt-3">
                <p className="note text-muted">{texts.examplesTitle}</p>
                {texts.examples.map((example) => (
                  <button
                    key={example}
                    type="button"
                    onClick={() => send(example)}
                    className="rounded-xl rounded-br-xs border border-dashed border-edge px-4 pt-2.5 pb-2 text-left text-card hover:bg-sheet"
                  >
                    {example}
                  </button>
                ))}
              </div>
            )}
          </div>
        </div>
      </div>
    </div>
  );
}
