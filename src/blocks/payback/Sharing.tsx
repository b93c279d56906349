import { useRef, useState, type MouseEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { carry, preferFormOnPage } from '../../web/ui/forms/carry.ts';
import { Link } from '../../web/ui/Link.tsx';
import { ownPart, toQuery, type Entries, type Setup } from './entries.ts';
import { enquiryText } from './result.ts';

/** Sends the result with an enquiry, or copies its address. */
export function Sharing({ setup, entries }: { setup: Setup; entries: Entries }): ReactNode {
  const words = setup.words.sharing;
  const query = ownPart(toQuery(entries, setup));
  const [last, setLast] = useState<{ query: string; isCopied: boolean }>();
  const attempt = last?.query === query ? last : undefined;
  const box = useRef<HTMLInputElement>(null);
  // Without the rest of the query, which may name the campaign that brought this visitor.
  const link = (): string => `${location.origin}${location.pathname}?${query}#${setup.id}`;

  function send(click: MouseEvent): void {
    carry('payback', enquiryText(entries, setup, link()), setup.enquiry.field);
    preferFormOnPage(click);
  }

  async function copy(button: HTMLElement): Promise<void> {
    try {
      await navigator.clipboard.writeText(link());
    } catch {
      // Plain HTTP and the browsers inside some apps have no clipboard API, but may copy a selection.
      flushSync(() => setLast({ query, isCopied: false }));
      box.current?.focus();
      box.current?.select();
      if (!document.execCommand('copy')) return;
      button.focus();
    }
    setLast({ query, isCopied: true });
  }

  return (
    <div className="needs-script print:hidden">
      <div className="flex flex-wrap gap-2">
        <Link href={setup.enquiry.link} onClick={send} className="button grow px-3">
          {words.send}
        </Link>
        <button
          type="button"
          className="button button-outline grow px-3"
          onClick={({ currentTarget }) => void copy(currentTarget)}
        >
          {words.copy}
        </button>
      </div>
      <div role="status" className="text-small text-muted">
        {attempt && <p className="pt-3">{attempt.isCopied ? words.copied : words.copyByHand}</p>}
      </div>
      {attempt?.isCopied === false && (
        <input ref={box} readOnly value={link()} aria-label={words.copy} className="field mt-2" />
      )}
    </div>
  );
}
