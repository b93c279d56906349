import type { ReactNode } from 'react';
import { applyPatches } from '../../patch/patch.ts';
import { difference } from '../../patch/yaml/difference.ts';
import { bodyStart } from '../../patch/yaml/frontmatter.ts';
import { fieldValues } from '../../patch/yaml/values.ts';
import { applyEdit } from '../apply-edit.ts';
import { useSession } from '../session.ts';

/** In place of the text of a translation that has none. */
export function CardsAlone({ original }: { original: string }): ReactNode {
  const { file, view } = useSession();
  function copyText(): void {
    const text = view.state.doc.toString();
    const patches = fieldValues(file, text)?.patchesFor({ type: 'set', path: ['draft'], value: true });
    const fields = applyPatches(text, patches ?? []).trimEnd();
    applyEdit(view, difference(text, `${fields}\n${original.slice(bodyStart(original))}`));
  }
  return (
    <div className="grid grid-cols-1 justify-items-start gap-3 overflow-y-auto p-4 text-small md:px-6">
      <p>This translates only the fields, which cards and menus show. The text stays in its own language.</p>
      <button className="button-small" onClick={copyText}>
        Translate the text too
      </button>
      <p className="text-muted">That copies in the original’s text, and makes this translation a draft.</p>
    </div>
  );
}
