import { Fragment, useEffect, useRef, useState, type ReactNode } from 'react';
import { sendOnEnter } from '../../web/ui/advisor/ask.ts';
import { AnswerText, Bubble } from '../../web/ui/advisor/Bubble.tsx';
import { loadActions } from '../../web/ui/advisor/load-actions.ts';
import { draftOf, setFields, useDraftField } from '../../web/ui/forms/draft.ts';
import { island } from '../../web/ui/island.tsx';
import { useKept } from '../../web/ui/kept.ts';
import { useShell } from '../../web/ui/shell-context.ts';
import { useHydrated } from '../../web/ui/use-hydrated.ts';
import type { BlockProps } from '../index.ts';
import { askNext, conversation } from './conversation.ts';

const draft = draftOf('advisor');

export const AdvisorBox = island(function AdvisorBox({
  id,
  texts,
  replies,
}: BlockProps<'Advisor'> & { id: string }): ReactNode {
  const api = useShell();
  const logRef = useRef<HTMLDivElement>(null);
  const typed = useKept(draft).fields.question?.trim();
  // Until hydration the button is enabled, so that boot.js can replay a click on it.
  const isBlank = useHydrated(!typed, false);
  const { turns } = useKept(conversation);
  const last = turns.at(-1);
  const isThinking = last && !last.answer;
  // Fetched with the first question. If that fails, a plain link stands in.
  const [later, setLater] = useState<Awaited<ReturnType<typeof loadActions>> | false>();

  async function send(example?: string): Promise<void> {
    const question = example ?? typed;
    if (!question || isThinking) return;
    // A question that failed stays in the box.
    if ((await askNext(api, replies, question)) && !example) setFields(draft, { question: '' });
  }

  const wasThinking = useRef(isThinking);
  useEffect(() => {
    const log = logRef.current;
    const hasJustAnswered = wasThinking.current;
    wasThinking.current = isThinking;
    if (!last || !log) return;
    loadActions().then(setLater, () => setLater(false));
    // A long answer is read from its start.
    log.scrollTop = (log.lastElementChild as HTMLElement).offsetTop - 12;
    if (isThinking) log.scrollIntoView({ block: 'nearest' });
    // Disabling the box drops the focus. On a phone, giving it back would raise the keyboard over the answer.
    else if (
      hasJustAnswered &&
      !document.activeElement?.closest('a, button:enabled, input, textarea:enabled')
    )
      (matchMedia('(pointer: fine)').matches ? document.getElementById(id) : log)?.focus({
        preventScroll: true,
      });
  }, [id, last, isThinking]);

  return (
    <div className="@container">
      <noscript>{texts.noScript}</noscript>
      <div className="needs-script grid grid-cols-1 gap-x-6 gap-y-3 md:@xl:grid-cols-[3fr_2fr]">
        <div className="desk flex max-h-100 min-w-0 flex-col rounded-[2px] border border-rule md:h-100">
          <div
            ref={logRef}
            role="log"
            aria-label={texts.name}
            tabIndex={0}
            className="relative grow space-y-3 overflow-y-auto p-3 -outline-offset-2 md:p-4"
          >
            <Bubble from={texts.name} isMachine>
              {texts.greeting}
            </Bubble>
            {turns.map(({ question, answer }, index) => (
              <Fragment key={index}>
                <Bubble from={texts.label}>{question}</Bubble>
                <Bubble from={texts.name} isMachine>
                  {answer ? <AnswerText replies={replies} {...answer} /> : texts.thinking}
                </Bubble>
              </Fragment>
            ))}
            {!last && texts.examples[0] && (
              <div className="flex flex-col items-end gap-2">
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
          {last && later && <later.Actions {...{ conversation, replies }} restart={texts.restart} />}
          {last && later === false && (
            <a href={replies.contact.link} className="link p-3">
              {replies.contact.label}
            </a>
          )}
        </div>
        <div className="flex gap-2 max-md:items-end md:flex-col md:gap-3">
          <label htmlFor={id} className="label text-muted max-md:sr-only">
            {texts.label}
          </label>
          <textarea
            ref={useDraftField(draft, 'question')}
            id={id}
            placeholder={texts.placeholder}
            disabled={isThinking}
            enterKeyHint="send"
            onKeyDown={(event) => sendOnEnter(event, send)}
            className="field ruled"
          />
          <div className="flex items-center gap-4">
            <button
              type="button"
              disabled={isBlank || isThinking}
              onClick={() => send()}
              className="button max-md:px-4 md:min-w-28"
            >
              {texts.send}
            </button>
            <p className="note text-muted max-md:hidden pointer-coarse:hidden">{texts.hint}</p>
          </div>
        </div>
      </div>
    </div>
  );
});
