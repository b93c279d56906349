import mdx from '@mdx-js/rollup';
import type { Root as HastRoot } from 'hast';
import type { Root } from 'mdast';
import rehypeSlug from 'rehype-slug';
import type { Processor } from 'unified';
import { fill } from '../../../common/fill.ts';
import { parsePage } from '../../../load/read/parsers.ts';
import { takeTree } from './parsed-bodies.ts';
import { finishProse, type ProseLabels } from './rehype-site.ts';
import { prepareBody, type BodySource, type ResolveProps } from './remark-site.ts';

/** Compiles a checked body, as `CompiledBody.mdx`. */
export async function compile(
  source: BodySource,
  labels: ProseLabels,
  resolve: ResolveProps,
): Promise<string> {
  function remarkRead(this: Processor): void {
    this.parser = () => takeTree(source) ?? parsePage(source);
  }
  const options = {
    outputFormat: 'function-body' as const,
    remarkPlugins: [remarkRead, () => (tree: Root) => prepareBody(tree, source, resolve)],
    rehypePlugins: [rehypeSlug, () => (tree: HastRoot) => finishProse(tree, labels)],
    remarkRehypeOptions: {
      footnoteLabel: labels.footnotes,
      footnoteBackLabel: (index: number, use: number) =>
        fill(labels.footnoteBack, { number: `${index + 1}${use > 1 ? `-${use}` : ''}` }),
    },
    // Nothing reads a source map of content, and making one is slow.
    SourceMapGenerator: undefined,
  };
  const plugin = mdx(options) as { transform(source: string, id: string): Promise<{ code: string }> };
  // Whichever parser read it, the tree holds blocks, which only the MDX compiler takes.
  return (await plugin.transform(source.body, '/body.mdx')).code;
}
