import { MessageSquareText } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useFreshStart } from '../../ui/use-fresh-start.ts';
import { useLazy } from '../../ui/use-lazy.ts';
import { useShell } from '../../ui/shell-context.ts';

const loadPanel = () => import('./ChatPanel.tsx');

export function ChatWidget(): ReactNode {
  const { chat, texts } = useShell();
  const [isOpen, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const { loaded, failed } = useLazy(isOpen, chat.panel, loadPanel);
  useFreshStart('chat', isOpen && failed, () => setOpen(true));

  function close(): void {
    flushSync(() => setOpen(false));
    button.current?.focus();
  }

  if (isOpen && loaded) return <loaded.code.ChatPanel chat={loaded.data} onClose={close} />;
  return (
    <>
      {isOpen && failed && (
        <p
          role="alert"
          className="sheet absolute right-3 bottom-full md:right-0 mb-2 w-72 p-4 text-small shadow-panel"
        >
          {chat.loadFailed}
        </p>
      )}
      <button
        ref={button}
        type="button"
        aria-label={chat.open}
        aria-haspopup="dialog"
        onClick={() => setOpen(!(isOpen && failed))}
        className="needs-script bar-button md:size-12 md:flex-none md:rounded-[4px] md:border md:border-on-action/70 md:bg-action md:text-on-action md:shadow-panel md:outline-offset-2 md:hover:brightness-110"
      >
        <MessageSquareText size={22} className="shrink-0 max-md:size-4.5 max-md:text-brand" />
        <span className="md:hidden">{texts.chat}</span>
      </button>
    </>
  );
}
