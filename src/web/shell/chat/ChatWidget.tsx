import { MessageSquareText } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useFreshStart } from '../../ui/use-fresh-start.ts';
import { useLazy } from '../../ui/use-lazy.ts';
import { useShell } from '../../ui/shell-context.ts';

const loadPanel = () => import('./ChatPanel.tsx');

export function ChatWidget(): ReactNode {
  const { chat } = useShell();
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
        <p role="alert" className="sheet absolute right-0 bottom-full mb-2 w-72 p-4 text-small shadow-panel">
          {chat.loadFailed}
        </p>
      )}
      <button
        ref={button}
        type="button"
        aria-label={chat.open}
        aria-haspopup="dialog"
        onClick={() => setOpen(!(isOpen && failed))}
        className="button size-12 border-on-action/70 p-0 shadow-panel"
      >
        <MessageSquareText size={22} />
      </button>
    </>
  );
}
