import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { escapeUTF8 } from 'entities';
import type { Page, Site } from '../../schema/site.ts';
import type { Project } from '../project.ts';
import { canonicalOf } from '../views/head.ts';

/** The day of each content file's last commit. Empty without the full history, in which every file looks new. */
async function commitDays({ root }: Project): Promise<Map<string, string>> {
  const git = async (...args: string[]): Promise<string> =>
    (await promisify(execFile)('git', args, { cwd: root, maxBuffer: 2 ** 28 })).stdout;
  try {
    if ((await git('rev-parse', '--is-shallow-repository')).trim() !== 'false') return new Map();
    const log = await git(
      '-c',
      'core.quotePath=false',
      'log',
      '--format=%x00%cs',
      '--name-only',
      '--relative',
      '--',
      'content',
    );
    const commits = log.split('\0').map((commit) => commit.split('\n'));
    return new Map(
      commits.reverse().flatMap(([day = '', ...files]) => files.map((file) => [file, day] as const)),
    );
  } catch {
    return new Map();
  }
}

/** Leaves out a page whose canonical address is another's. A day that is not known is not given. */
export async function sitemapOf(project: Project, site: Site, siteUrl: string): Promise<string> {
  const committed = await commitDays(project);
  const lastChange = ({ fields, file }: Page): string | undefined =>
    fields.updated ?? ('date' in fields ? fields.date : committed.get(file));
  const entries = site.pages.flatMap((page) => {
    const url = new URL(page.address, siteUrl).href;
    const day = lastChange(page);
    if (canonicalOf(page, siteUrl) !== url) return [];
    return `<url><loc>${escapeUTF8(url)}</loc>${day ? `<lastmod>${day}</lastmod>` : ''}</url>\n`;
  });
  return `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
${entries.join('')}</urlset>
`;
}

export const robotsOf = (siteUrl: string): string =>
  `User-agent: *\nDisallow: /api/\n\nSitemap: ${new URL('/sitemap.xml', siteUrl).href}\n`;
