import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { shortPath } from '../../common/content-files.ts';
import { findListed } from '../../common/listed-files.ts';
import { ConfirmButton } from '../../desk/parts/Confirm.tsx';
import type { FileDiff } from '../../model/editor/changes.ts';
import { fileAddress, pictureUrl, send } from '../api.ts';
import { Hunk } from '../parts/Hunk.tsx';
import { useCatalog } from '../queries.ts';
import { HeldBack } from './HeldBack.tsx';

export function FileChange({ file, status, hunks }: FileDiff): ReactNode {
  const catalog = useCatalog().data;
  const listed = findListed(catalog?.files ?? [], file);
  const name = shortPath(file);
  return (
    <article aria-label={name} className="sheet">
      <div className="flex items-center gap-3 pl-3">
        <h3 className="min-w-0 py-2 text-small font-semibold wrap-anywhere">
          {listed ? (
            <Link to={fileAddress(file)} className="link">
              {name}
            </Link>
          ) : (
            name
          )}
        </h3>
        <span className="tag mr-auto shrink-0 capitalize">{status}</span>
        <ConfirmButton
          label={`Undo the changes to ${name}`}
          className="icon-button"
          title={`Undo the changes to ${name}?`}
          text={
            status === 'added'
              ? 'The file is deleted.'
              : 'The file goes back to how it was before this change.'
          }
          yes="Undo the changes"
          act={() => send('revert', { file })}
        >
          <RotateCcw size={18} />
        </ConfirmButton>
      </div>
      {listed?.status && <HeldBack {...listed} />}
      {catalog?.pictures.includes(file) ? (
        <div className="border-t border-rule p-3">
          <img src={pictureUrl(file)} alt={name} className="max-h-40" />
        </div>
      ) : (
        hunks?.map(({ line, lines }) => <Hunk key={line} lines={lines} />)
      )}
    </article>
  );
}
