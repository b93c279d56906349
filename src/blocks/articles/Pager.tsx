import type { ReactNode } from 'react';
import articles from 'site:articles';
import { fill } from '../../common/fill.ts';

export function Pager({
  page,
  pages,
  onTurn,
}: {
  page: number;
  pages: number;
  onTurn(page: number): void;
}): ReactNode {
  const { texts } = articles;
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
