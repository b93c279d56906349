import mdx from '@mdx-js/rollup';
import type { Root as HastRoot } from 'hast';
import type { Root } from 'mdast';
import rehypeSlug from 'rehype-slug';
import type { Processor } from 'unified';
import type { CollectionName } from '../../model/collections/index.ts';
import type { Entry, Site } from '../../model/site.ts';
import { hashOf, type DiskCache } from '../../load/cache.ts';
import { isMarkdown } from '../../load/read/layout.ts';
import { parsePage } from '../../load/read/parsers.ts';
import { takeTree } from './parsed-bodies.ts';
import type { Assets } from './assets.ts';
import { finishProse } from './rehype-site.ts';
import { prepareBody } from './remark-site.ts';

type AnyEntry = Entry<CollectionName>;
export type Compile = (entry: AnyEntry) => Promise<string>;

/** Compiles bodies to modules. The client and server builds both ask, so results are cached. */
export function createCompiler(site: Site, assets: Assets, cache: DiskCache<string>): Compile {
  const { facts, data } = site;
  const sharedHash = hashOf(JSON.stringify([facts, data.texts]));
  const entries = new Map<string, AnyEntry>();
  const entryOf = ({ path }: { path: string }): AnyEntry => entries.get(path) as AnyEntry;

  function remarkRead(this: Processor): void {
    this.parser = (_, file) => takeTree(entryOf(file)) ?? parsePage(entryOf(file));
  }
  const remarkSite = () => (tree: Root, file: { path: string }) =>
    prepareBody(tree, { entry: entryOf(file), facts, assets });
  const rehypeSite = () => (tree: HastRoot, file: { path: string }) =>
    finishProse(tree, data.texts, entryOf(file).collection === 'articles');
  const options = {
    remarkPlugins: [remarkRead, remarkSite],
    rehypePlugins: [rehypeSlug, rehypeSite],
    // Nothing reads a source map of content, and making one is slow.
    SourceMapGenerator: undefined,
  };
  const plugin = mdx(options) as { transform(source: string, id: string): Promise<{ code: string }> };

  return async (entry) => {
    const images = await assets.resolve(Object.values(entry.images).map((imageFile) => ({ imageFile })));
    const key = hashOf(
      sharedHash,
      entry.collection,
      entry.body,
      JSON.stringify([isMarkdown(entry.file), entry.links, entry.headings, images]),
    );
    // Whichever parser read it, the tree holds blocks, which only the MDX compiler takes.
    const path = `/${key}.mdx`;
    entries.set(path, entry);
    return cache.get(key) ?? cache.set(key, (await plugin.transform(entry.body, path)).code);
  };
}
