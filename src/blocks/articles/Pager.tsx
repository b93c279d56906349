import type { ReactNode } from 'react';
import { fill } from '../../common/fill.ts';

interface PagerProps {
  texts: Record<'previous' | 'page' | 'next', string>;
  page: number;
  pages: number;
  onTurn(page: number): void;
}

export function Pager({ texts, page, pages, onTurn }: PagerProps): ReactNode {
  return (
    <div className="needs-script flex items-center justify-between gap-4 pt-2">
      <button
        type="button"
        className="button button-outline"
        disabled={page <= 1}
        onClick={() => onTurn(page - 1)}
      >
        {texts.previous}
      </button>
      <p className="note text-center text-muted">{fill(texts.page, { page, pages })}</p>
      <button
        type="button"
        className="button button-outline"
        disabled={page >= pages}
        onClick={() => onTurn(page + 1)}
      >
        {texts.next}
      </button>
    </div>
  );
}
