import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { Field, submitted } from '../../desk/parts/Field.tsx';
import { Problem } from '../../desk/parts/Problem.tsx';
import { tell } from '../../desk/parts/tell.ts';
import { fileAddress, send } from '../api.ts';
import type { OpenFile } from '../open/open-file.ts';
import { Dialog } from '../parts/Dialog.tsx';

export function RenameDialog({ opened, onClose }: { opened: OpenFile; onClose(): void }): ReactNode {
  const { file, address = '', translations } = opened.about;
  const navigate = useNavigate();
  const renaming = useMutation({
    async mutationFn(typed: object) {
      await opened.saver.mustBeSaved();
      return send<{ file: string }>('rename', { file, ...typed });
    },
    onSuccess(renamed) {
      tell('Renamed', `${address} now leads to the new address.`);
      return navigate(fileAddress(renamed.file), { replace: true });
    },
  });
  return (
    <Dialog title="Rename this page" onClose={onClose}>
      <form className="grid grid-cols-1 gap-4" onSubmit={(event) => renaming.mutate(submitted(event))}>
        <Field
          name="name"
          label="Last part of its address"
          hint={`Links to ${address} will keep working${translations ? ', and its translations move with it' : ''}. The title is among the fields.`}
          defaultValue={address.split('/').at(-1)}
          required
        />
        <Problem error={renaming.error} />
        <button className="button justify-self-start" disabled={renaming.isPending}>
          Rename
        </button>
      </form>
    </Dialog>
  );
}
