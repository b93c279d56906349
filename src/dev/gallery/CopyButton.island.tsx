import { island } from '../../web/ui/island.tsx';
import { useShell } from '../../web/ui/shell-context.ts';
import { showToast } from '../../web/ui/toast.ts';
import type { Toast } from '../../web/ui/toaster.tsx';

async function copy(text: string): Promise<Toast> {
  try {
    await navigator.clipboard.writeText(text);
    return { type: 'success', title: 'Copied' };
  } catch {
    return { type: 'error', title: 'The browser refused. Select the text and copy it.' };
  }
}

export const CopyButton = island(function CopyButton({ name, text }: { name: string; text: string }) {
  const { texts } = useShell();
  return (
    <button
      type="button"
      className="button button-outline"
      aria-label={`Copy ${name}`}
      onClick={async () => showToast(texts, await copy(text))}
    >
      Copy
    </button>
  );
});
