import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Problem } from '../../desk/parts/Problem.tsx';
import type { Standing } from '../../model/editor/preview.ts';
import { send } from '../api.ts';
import { Hunk } from '../parts/Hunk.tsx';
import { useSession } from '../session.ts';

/** How the original's words differ from those that were translated. */
export function Changes({ version, follows, isCards }: Standing<unknown>): ReactNode {
  const { file, view } = useSession();
  const { data, error } = useQuery({
    queryKey: ['original changes', file, version, follows, isCards],
    queryFn: () => send<{ lines?: string[] }>('original/changes', { file, text: view.state.doc.toString() }),
    // Finding them runs git.
    refetchInterval: false,
    refetchOnWindowFocus: false,
  });
  return (
    <div
      role="region"
      aria-label="What changed"
      tabIndex={0}
      className="max-h-[22dvh] overflow-y-auto bg-sheet -outline-offset-2 md:px-3"
    >
      {data?.lines ? (
        <Hunk lines={data.lines.map((line) => line.charAt(0) + line.slice(2))} />
      ) : (
        <div className="border-t border-rule px-4 py-2 text-small text-muted">
          <Problem error={error} />
          {data && 'git does not hold the version that was translated, so compare the two in full.'}
          {!data && !error && 'Looking…'}
        </div>
      )}
    </div>
  );
}
