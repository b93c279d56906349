import { MessageSquareText } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import shell from 'site:shell';
import { useFreshStart } from '../../ui/use-fresh-start.ts';
import { useLazy } from '../../ui/use-lazy.ts';

const loadPanel = () => import('./ChatPanel.tsx');

export function ChatWidget(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const { module, failed } = useLazy(loadPanel, isOpen);
  useFreshStart('chat', isOpen && failed, () => setOpen(true));

  function close(): void {
    flushSync(() => setOpen(false));
    button.current?.focus();
  }

  if (isOpen && module) return <module.ChatPanel onClose={close} />;
  return (
    <>
      {isOpen && failed && (
        <p role="alert" className="sheet absolute right-0 bottom-full mb-2 w-72 p-4 text-small shadow-panel">
          {shell.chat.loadFailed}
        </p>
      )}
      <button
        ref={button}
        type="button"
        aria-label={shell.chat.open}
        aria-haspopup="dialog"
        onClick={() => setOpen(!(isOpen && failed))}
        className="button size-12 border-on-action/70 p-0 shadow-panel"
      >
        <MessageSquareText size={22} />
      </button>
    </>
  );
}
