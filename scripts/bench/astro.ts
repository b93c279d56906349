import { execFileSync, execSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { timed, type Usage } from './timed.ts';

const OLDEST_NODE = 22;

const FILES = {
  'package.json': JSON.stringify({ type: 'module', private: true }),
  'astro.config.js': `import mdx from '@astrojs/mdx';
export default { integrations: [mdx()] };`,
  'src/content.config.js': `import { defineCollection } from 'astro:content';
import { glob } from 'astro/loaders';
import { z } from 'astro/zod';
const schema = z.object({ title: z.string(), excerpt: z.string(), date: z.coerce.date(), tags: z.array(z.string()) });
export const collections = { articles: defineCollection({ loader: glob({ pattern: '*.mdx', base: 'articles' }), schema }) };`,
  'src/pages/articles/[id].astro': `---
import { getCollection, render } from 'astro:content';
export const getStaticPaths = async () =>
  (await getCollection('articles')).map((article) => ({ params: { id: article.id }, props: { article } }));
const { article } = Astro.props;
const { Content } = await render(article);
---
<html lang="en"><head><title>{article.data.title}</title></head><body><h1>{article.data.title}</h1><Content /></body></html>`,
};

/** Installs a bare Astro site for the MDX files in `folder`/articles, and gives a function that builds it. */
export function installAstro(folder: string): (() => Usage) | undefined {
  const node = process.env.ASTRO_NODE || process.execPath;
  if (parseInt(execFileSync(node, ['-p', 'process.versions.node'], { encoding: 'utf8' })) < OLDEST_NODE) {
    console.log(
      `  Astro is left out. Set ASTRO_NODE to the path of Node ${OLDEST_NODE} or later to compare with it.`,
    );
    return undefined;
  }
  for (const [file, text] of Object.entries(FILES)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  }
  const env = { ...process.env, PATH: dirname(node) + delimiter + process.env.PATH };
  execSync('npm install astro@7 @astrojs/mdx --prefer-offline --no-audit --no-fund', {
    cwd: folder,
    env,
    stdio: 'pipe',
  });
  const { version, bin } = JSON.parse(readFileSync(join(folder, 'node_modules/astro/package.json'), 'utf8'));
  console.log(`  Beside Astro ${version}.`);
  return () => timed([join('node_modules/astro', bin.astro), 'build'], folder, node);
}
