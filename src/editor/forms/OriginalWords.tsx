import type { ReactNode } from 'react';
import { useSession } from '../session.ts';

/** What a field says in the file that is being translated. */
export function OriginalWords({ id, words }: { id?: string; words: string }): ReactNode {
  return (
    <p id={id} className="form-original">
      <span className="sr-only">Original: </span>
      <span lang={useSession().catalog.language}>{words}</span>
    </p>
  );
}
