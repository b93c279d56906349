import { FileUp, Plus, Search } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { languageName } from '../../common/languages.ts';
import { Loaded } from '../../desk/parts/Loaded.tsx';
import { PageHeading } from '../../desk/parts/Page.tsx';
import type { ListedFile } from '../../model/editor/files.ts';
import { EmptyState } from '../../web/ui/EmptyState.tsx';
import { listen } from '../../web/ui/listen.ts';
import { fileAddress } from '../api.ts';
import { Sheet } from '../frame/Sheet.tsx';
import { groupsOf } from '../parts/PageOptions.tsx';
import { matches } from '../parts/Search.tsx';
import { UnsentTyping } from '../parts/UnsentTyping.tsx';
import { useCatalog } from '../queries.ts';
import { site } from '../site.ts';
import { ChangeList } from './ChangeList.tsx';
import { FileGroup } from './FileGroup.tsx';
import { NewDialog } from './NewDialog.tsx';

const namesOf = ({ title, file, address = '' }: ListedFile): string => `${title} ${file} ${address}`;

/** A translation has a row of its own only when it is found and its original is not. */
const matching = (files: ListedFile[], typed: string): ListedFile[] =>
  files.flatMap((original) =>
    matches(typed, namesOf(original))
      ? original
      : (original.translations ?? []).filter((one) =>
          matches(
            typed,
            `${namesOf(one)} ${original.title} ${languageName(one.language)} ${one.isStale ? 'stale' : ''}`,
          ),
        ),
  );

/** Every page and data file, and the way to start one. */
export function Finder(): ReactNode {
  const catalog = useCatalog();
  const navigate = useNavigate();
  const [typed, setTyped] = useState('');
  const [starting, setStarting] = useState<{ draft?: File }>();
  const found = matching(catalog.data?.files ?? [], typed);
  useEffect(
    () =>
      listen(window, {
        drop: ({ dataTransfer }) => dataTransfer?.files[0] && setStarting({ draft: dataTransfer.files[0] }),
      }),
    [],
  );

  return (
    <Sheet>
      <PageHeading title="Pages">
        <div className="flex gap-2">
          <label className="button-small cursor-pointer outline-offset-2 outline-(--focus) has-focus-visible:outline-2">
            <FileUp />
            From Word
            <input
              type="file"
              accept=".docx"
              className="sr-only"
              value=""
              onChange={({ target }) => target.files?.[0] && setStarting({ draft: target.files[0] })}
            />
          </label>
          <button className="button-small" onClick={() => setStarting({})}>
            <Plus />
            New
          </button>
        </div>
      </PageHeading>
      <UnsentTyping />
      {site.isTeam && <ChangeList />}
      <form
        role="search"
        className="relative"
        onSubmit={(event) => {
          event.preventDefault();
          if (typed && found[0]) void navigate(fileAddress(found[0].file));
        }}
      >
        <Search
          size={18}
          className="pointer-events-none absolute top-1/2 left-3 -translate-y-1/2 text-muted"
        />
        <input
          type="search"
          aria-label="Find a page"
          placeholder="Find a page, the prices or a menu"
          className="field pl-9.5"
          onChange={({ target }) => setTyped(target.value)}
        />
      </form>
      <Loaded query={catalog}>
        {() =>
          found.length === 0 ? (
            <EmptyState title="Nothing has that name" text="Try one word of its title or its address." />
          ) : (
            <div className="grid grid-cols-1 gap-x-10 gap-y-8 pt-2 md:grid-cols-2 xl:grid-cols-3">
              {groupsOf(found).map(([name, files]) => (
                <FileGroup key={name} name={name} files={files} />
              ))}
            </div>
          )
        }
      </Loaded>
      {starting && (
        <NewDialog key={starting.draft?.name} draft={starting.draft} onClose={() => setStarting(undefined)} />
      )}
    </Sheet>
  );
}
