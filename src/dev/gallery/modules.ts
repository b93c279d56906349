import { join, relative } from 'node:path';
import { createCompiler } from '../../build/bundle/compile.ts';
import { dataModuleId, pageModuleId, type SiteModules } from '../../build/bundle/modules.ts';
import type { DiskCache } from '../../load/cache.ts';
import { fillFacts } from '../../model/facts.ts';
import { codeRoot, type Project } from '../../load/project.ts';
import { readEntry } from '../../load/read/file.ts';
import type { Question } from '../../model/site.ts';
import { blockFamilies, type Family } from '../reference/families.ts';

export const GALLERY_ADDRESS = '/_blocks';
const EXAMPLE_PICTURE = join(codeRoot, 'src/dev/gallery/example.svg');

/** Links are not checked, so that no edit to the content can break the gallery. */
function entryOf({ name, example }: Family, project: Project, facts: Record<string, string>): Question {
  const { file, body, references } = readEntry('pages', name, `---\ntitle: ${name}\n---\n${example}`);
  const targets = (kind: string, target: (typed: string) => string): Record<string, string> =>
    Object.fromEntries(
      references.filter((one) => one.kind === kind).map(({ value }) => [value, target(value)]),
    );
  const links = targets('link', (typed) => fillFacts(typed, facts));
  const images = targets('image', () => relative(project.root, EXAMPLE_PICTURE));
  // An answer is the one kind of body that compiles with nothing round it.
  return { collection: 'faq', file, body, links, images, headings: [] } as unknown as Question;
}

/** Adds a page that shows each block's example. Only the preview calls this. */
export function addGallery(modules: SiteModules, project: Project, cache: DiskCache<string>): void {
  const { site, assets, sources, addresses } = modules;
  const compile = createCompiler(site, assets, cache);
  const families = blockFamilies();
  const idOf = ({ name }: Family): string => dataModuleId(`example/${name}`);
  for (const family of families)
    sources.set(idOf(family), () => compile(entryOf(family, project, site.facts)));

  const json = JSON.stringify;
  addresses.push(GALLERY_ADDRESS);
  sources.set(pageModuleId(GALLERY_ADDRESS), () =>
    [
      `import { Gallery } from '/src/dev/gallery/Gallery.tsx';`,
      ...families.map((family, index) => `import Example${index} from ${json(idOf(family))};`),
      `const view = [${families.map((family, index) => `{ ...${json(family)}, Example: Example${index} }`).join()}];`,
      `const head = { title: 'Blocks', tags: [] };`,
      `export const page = { address: ${json(GALLERY_ADDRESS)}, head, view, Layout: Gallery, Body: () => null };`,
    ].join('\n'),
  );
}
