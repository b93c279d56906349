import { ArrowLeft, Link2, Trash2 } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { shortPath } from '../../common/content-files.ts';
import { translationOf } from '../../common/languages.ts';
import type { OpenFile } from '../open/open-file.ts';
import type { SaveState } from '../open/saver.ts';
import { useStore } from '../open/store.ts';
import { IconButton } from '../parts/IconButton.tsx';
import { site } from '../site.ts';
import { RemoveDialog } from './RemoveDialog.tsx';
import { RenameDialog } from './RenameDialog.tsx';

const STATES: Record<SaveState['is'], string> = {
  saved: 'Saved',
  saving: 'Saving…',
  failing: 'Not saved',
  clashing: 'Not saved',
  removed: 'Removed',
};

export function FileBar({ opened }: { opened: OpenFile }): ReactNode {
  const { title, file, address, isRemovable } = opened.about;
  const state = useStore(opened.saver.state);
  const [dialog, setDialog] = useState<'rename' | 'remove'>();
  const close = (): void => setDialog(undefined);
  useEffect(() => {
    document.title = `${title} | ${site.name} editor`;
  }, [title]);

  return (
    <div className="flex items-center gap-1 px-1 pt-2 md:px-3">
      <Link to="/" aria-label="All pages" title="All pages" className="icon-button">
        <ArrowLeft size={20} />
      </Link>
      <div className="min-w-0 grow pr-2">
        <h1 className="truncate text-card leading-normal font-semibold">{title}</h1>
        <p className="note flex gap-2 text-muted">
          <span className="truncate">{shortPath(file)}</span>·
          <span data-save-state={state.is} className="shrink-0">
            {STATES[state.is]}
          </span>
        </p>
      </div>
      {isRemovable && address && !translationOf(file) && (
        <IconButton label="Rename" icon={Link2} onClick={() => setDialog('rename')} />
      )}
      {isRemovable && <IconButton label="Remove" icon={Trash2} onClick={() => setDialog('remove')} />}
      {dialog === 'rename' && <RenameDialog opened={opened} onClose={close} />}
      {dialog === 'remove' && <RemoveDialog opened={opened} onClose={close} />}
    </div>
  );
}
