import { blocks } from '../../blocks/index.ts';
import { changedFiles, type Base } from '../../load/git.ts';
import { loadSite } from '../../load/load.ts';
import type { Project } from '../../load/project.ts';
import { collectionOf } from '../../load/read/layout.ts';
import { commitSource } from '../../load/sources/commit.ts';
import { editionsOf, ownPages } from '../../model/languages.ts';
import type { BlockUse, Page, Site } from '../../model/site.ts';

export interface ChangedPage {
  address: string;
  title: string;
  status: Page['status'];
  reason: string;
}

/** All that a block shows from elsewhere, with what each fragment in it is made from. */
const shownBy = ({ name, props }: BlockUse, site: Site): string =>
  JSON.stringify(blocks.get(name)?.data?.(site, props), (key, value) =>
    key === 'bodyOf' ? site.fragments.find(({ file }) => file === value) : value,
  );

/** Those of one language. */
function changedIn(site: Site, before: Site | undefined, files: string[]): ChangedPage[] {
  const facts = Object.keys(site.facts).filter((id) => site.facts[id] !== before?.facts[id]);
  const pictureIn = (json: string): string | undefined =>
    files.find((file) => json.includes(JSON.stringify(file)));

  function changeIn(use: BlockUse): string | undefined {
    const shown = shownBy(use, site);
    return before && shown === shownBy(use, before) ? pictureIn(shown) : `<${use.name}>, which has changed`;
  }

  function factIn(page: Page): string | undefined {
    const fields = JSON.stringify(page.fields);
    const isSame = fields === JSON.stringify(before?.pages.find(({ file }) => file === page.file)?.fields);
    const id = facts.find(
      (id) => id in page.facts || (!isSame && fields.includes(JSON.stringify(site.facts[id]).slice(1, -1))),
    );
    return id && `[[${id}]]`;
  }

  function indirectReason(page: Page): string | undefined {
    const shown =
      pictureIn(JSON.stringify([page.fields, page.images])) ??
      page.uses.map(changeIn).find(Boolean) ??
      factIn(page);
    if (shown) return `Shows ${shown}`;
    const isShared = (other: string): boolean => /^src\/|^content\/.*\.yaml$/.test(other);
    return page.address === site.language.home && files.some(isShared)
      ? 'Stands for the menus, footer and design'
      : undefined;
  }

  return ownPages(site).flatMap((page) => {
    const { address, status, file, fields } = page;
    const reason = files.includes(file) ? file : indirectReason(page);
    return reason ? [{ address, status, reason, title: fields.title }] : [];
  });
}

/** The pages of a preview that a reviewer should look at. Those whose own file changed come first. */
export async function changedPages(
  project: Project,
  site: Site,
  base: Base,
): Promise<{ pages: ChangedPage[]; removed: string[] }> {
  const files = changedFiles(project.root, base);
  const source = commitSource(project.root, base.commit);
  // The base has no Site when today's code refuses its content. Then anything may have changed.
  const { site: before } = await loadSite({ ...project, source }, { preview: true });
  const earlier = (edition: Site): Site | undefined =>
    before && editionsOf(before).find(({ language }) => language.prefix === edition.language.prefix);
  const isOwn = ({ reason }: ChangedPage): number => Number(files.includes(reason));
  const pages = editionsOf(site)
    .flatMap((edition) => changedIn(edition, earlier(edition), files))
    .sort((a, b) => isOwn(b) - isOwn(a));
  return { pages, removed: files.filter((file) => collectionOf(file) && !project.source.stat(file)) };
}
