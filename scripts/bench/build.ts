import { appendFileSync, cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { BUNDLES } from '../../src/build/code/bundle.ts';
import { codeRoot } from '../../src/load/project.ts';
import type { Site } from '../../src/model/site.ts';
import { editionsOf, ownPages } from '../../src/model/languages.ts';
import { scratchFolder, siteIn } from '../harness.ts';
import { installAstro } from './astro.ts';
import { writeArticles } from './corpus.ts';
import type { Figure } from './figure.ts';
import { firstLoad } from './first-load.ts';
import { timed, type Usage } from './timed.ts';

const ARTICLES = 1000;
const COMMAND = join(codeRoot, 'scripts/company-site.js');

const build = (folder: string): Usage => timed([COMMAND, 'build'], folder);
const check = (folder: string): Usage => timed([COMMAND, 'check'], folder);

/** With no cache at all: neither the site's nor the bundle of the code. */
function coldBuild(folder: string): Usage {
  for (const made of [BUNDLES, join(folder, '.cache'), join(folder, 'dist')])
    rmSync(made, { recursive: true, force: true });
  return build(folder);
}

function afterEdit(file: string, run: () => Usage): Usage {
  appendFileSync(file, '\nOne more sentence.\n');
  return run();
}

/** The first-load script of the home page, of a list of articles and of an article, in kB. */
function scriptSizes(folder: string, { pages }: Site): number[] {
  const client = join(folder, 'dist/client');
  const list = pages.find(({ blocks, address }) => blocks.includes('ArticleList') && address !== '/');
  const article = pages.find(({ collection }) => collection === 'articles');
  return ['/index', list?.address ?? [], article?.address ?? []].flat().map((address) => {
    const scripts = firstLoad(client, `${client}${address}.html`);
    return scripts.reduce((sum, { bytes }) => sum + bytes, 0) / 1000;
  });
}

const times = (name: string, { seconds, cpuSeconds }: Usage): Figure[] => [
  { name, value: seconds, unit: 's' },
  { name: `${name}, processor time`, value: cpuSeconds, unit: 's' },
];

export async function measure(): Promise<Figure[]> {
  const site = await siteIn(codeRoot);
  const [ours, theirs] = [scratchFolder(), scratchFolder()];
  for (const part of ['content', 'public'])
    cpSync(join(codeRoot, part), join(ours, part), { recursive: true });
  const small = coldBuild(ours);
  const sizesBefore = scriptSizes(ours, site);
  const [home = NaN] = sizesBefore;

  const [edited = ''] = writeArticles(join(ours, 'content/articles'), ARTICLES, site);
  const cold = coldBuild(ours);
  const growth = Math.max(...scriptSizes(ours, site).map((size, index) => size - (sizesBefore[index] ?? 0)));
  const rebuild = afterEdit(edited, () => build(ours));
  check(ours);
  const recheck = afterEdit(edited, () => check(ours));
  const figures: Figure[] = [
    ...times(`Cold build of the ${editionsOf(site).flatMap(ownPages).length} pages`, small),
    ...times('Cold build with 1,000 more articles', cold),
    { name: 'Its peak memory', value: cold.peakMegabytes, unit: 'MB', under: 1500 },
    { name: "The home page's first-load script, as served", value: home, unit: 'kB', under: 100 },
    { name: 'Growth of first-load script', value: growth, unit: 'kB', under: 3 },
    ...times('Rebuild after one edit', rebuild),
    ...times('Check after one edit', recheck),
  ];

  const [editedInAstro = ''] = writeArticles(join(theirs, 'articles'), ARTICLES, site);
  const buildAstro = installAstro(theirs);
  if (!buildAstro) return figures;
  const astroCold = buildAstro();
  const astroRebuild = afterEdit(editedInAstro, buildAstro);
  return [
    ...figures,
    ...times('Astro: cold build', astroCold),
    ...times('Astro: rebuild after one edit', astroRebuild),
    { name: 'Cold build against Astro', value: cold.seconds / astroCold.seconds, unit: '×', under: 2 },
    { name: 'Rebuild against Astro', value: rebuild.seconds / astroRebuild.seconds, unit: '×', under: 0.5 },
    {
      name: "Check against Astro's build",
      value: recheck.seconds / astroCold.seconds,
      unit: '×',
      under: 0.25,
    },
  ];
}
