import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { languageName, translationOf } from '../../common/languages.ts';
import { submitted } from '../../desk/parts/Field.tsx';
import { Problem } from '../../desk/parts/Problem.tsx';
import { tell } from '../../desk/parts/tell.ts';
import { listOf } from '../../desk/words.ts';
import { send } from '../api.ts';
import type { OpenFile } from '../open/open-file.ts';
import { Dialog } from '../parts/Dialog.tsx';
import { PageOptions } from '../parts/PageOptions.tsx';
import { useSession } from '../session.ts';

const NOWHERE = 'nowhere';

export function RemoveDialog({ opened, onClose }: { opened: OpenFile; onClose(): void }): ReactNode {
  const { file, title, address } = opened.about;
  const { files } = useSession().catalog;
  const others = files.filter((other) => other.file !== file && !other.status);
  const languages = files
    .find((one) => one.file === file)
    ?.translations?.map(({ language }) => languageName(language));
  const isTranslation = Boolean(translationOf(file));
  const navigate = useNavigate();
  const removing = useMutation({
    async mutationFn({ leadsTo }: Record<string, string>) {
      await opened.saver.mustBeSaved();
      await send('remove', { file, leadsTo: leadsTo === NOWHERE ? undefined : leadsTo });
    },
    onSuccess() {
      tell('Removed', 'Review shows any link that still needs mending.');
      return navigate('/', { replace: true });
    },
  });
  return (
    <Dialog title={`Remove “${title}”?`} onClose={onClose}>
      <form className="grid grid-cols-1 gap-4" onSubmit={(event) => removing.mutate(submitted(event))}>
        {languages && <p>It is removed in {listOf(languages)} too.</p>}
        {isTranslation && (
          <p>
            {address
              ? `Links will lead to the original, and ${address} will show “page not found”.`
              : 'The original’s words are shown in its place.'}
          </p>
        )}
        {address && !isTranslation && (
          <label className="grid grid-cols-1 gap-1 text-small font-medium">
            Where should {address} lead?
            <select name="leadsTo" required className="field text-body font-normal">
              <option value="">Choose a page…</option>
              <option value={NOWHERE}>Nowhere: show “page not found”</option>
              <PageOptions files={others} />
            </select>
          </label>
        )}
        <p className="text-small text-muted">
          A published file can be put back from Review. One that was never proposed cannot.
        </p>
        <Problem error={removing.error} />
        <button className="button justify-self-start" disabled={removing.isPending}>
          Remove
        </button>
      </form>
    </Dialog>
  );
}
