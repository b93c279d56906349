import { unescape } from 'node:querystring';
import { Parser } from 'htmlparser2';
import { editionsOf, ownPages } from '../../model/languages.ts';
import type { Site } from '../../model/site.ts';
import { decodePath } from '../../common/decode-path.ts';
import { resolveAddress } from '../../model/resolve-address.ts';
import { error, FILE_START, type Position, type Problem } from '../../load/problems.ts';

const ORIGIN = 'http://site';

export interface PageLinks {
  ids: string[];
  /** Only those within the site. */
  links: string[];
}

export function linksIn(html: string): PageLinks {
  const [ids, links] = [new Set<string>(), new Set<string>()];
  new Parser({
    onattribute(name, value) {
      if (name === 'id') ids.add(value);
      if (name === 'href' || name === 'src') links.add(value);
      if (name === 'srcset') value.split(', ').forEach((source) => links.add(source.replace(/ .*/, '')));
    },
  }).end(html);
  const inner = [...links].filter((link) => !/^([a-z][\w+.-]*:|\/\/)/i.test(link));
  // A copy, because a slice of a string keeps the whole of it in memory.
  return structuredClone({ ids: [...ids], links: inner });
}

function placeOf(link: string, body: string): Position {
  const index = body.indexOf(link);
  if (index < 0) return FILE_START;
  const lines = body.slice(0, index).split('\n');
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

/** Checks the finished HTML, which also holds the links and ids that components add to the content. */
export class RenderedLinks {
  readonly #ids = new Map<string, Set<string>>();
  /** Each link within the site, with the pages that have it. */
  readonly #pagesByLink = new Map<string, Set<string>>();

  add(address: string, { ids, links }: PageLinks): void {
    this.#ids.set(address, new Set(ids));
    for (const link of links)
      this.#pagesByLink.set(link, (this.#pagesByLink.get(link) ?? new Set()).add(address));
  }

  /** Every path that something links to. */
  paths(): Set<string> {
    return new Set([...this.#pagesByLink.keys()].map((link) => link.replace(/[?#].*/s, '')));
  }

  /** One problem for each broken link, however many pages have it. */
  problems(site: Site, isFile: (path: string) => boolean): Problem[] {
    const book = { addresses: [...this.#ids.keys()], redirects: site.redirects };

    const faultOf = (link: string, from: string): string | undefined => {
      if (link === '' || link === '#') return 'leads nowhere';
      const { pathname, hash } = new URL(link, ORIGIN + from);
      if (pathname.startsWith('/api/')) return undefined;
      const found = this.#ids.has(pathname)
        ? ({ kind: 'page', address: pathname } as const)
        : resolveAddress(pathname, book);
      if (found.kind === 'missing')
        return isFile(decodePath(pathname) ?? '') ? undefined : 'leads to no page or file';
      const ids = this.#ids.get(found.kind === 'page' ? found.address : found.to);
      const anchor = unescape(hash.slice(1));
      // A browser looks for the id both as it is written and decoded.
      return ['', 'top'].includes(anchor) || ids?.has(anchor) || ids?.has(hash.slice(1))
        ? undefined
        : 'leads to no section of that page';
    };

    return [...this.#pagesByLink].flatMap(([link, pages]) => {
      // A link from the root means the same on every page, so one look is enough.
      const [first = '/'] = pages;
      if (link.startsWith('/') && !faultOf(link, first)) return [];
      const broken = [...pages].filter((from) => faultOf(link, from));
      const [address] = broken.sort();
      if (!address) return [];
      const page = editionsOf(site)
        .flatMap(ownPages)
        .find((candidate) => candidate.address === address);
      const where = broken.length > 1 ? `${broken.length} pages, such as ${address},` : address;
      const hint =
        broken.length > 1
          ? 'Look for it in what those pages share: the menus and texts in content/data/, or a component.'
          : 'Correct the link, or add what it points to.';
      const message = `The link "${link}" on ${where} ${faultOf(link, address)}.`;
      return error(
        page?.file ?? 'content/data/interface.yaml',
        placeOf(link, page?.body ?? ''),
        message,
        hint,
      );
    });
  }
}
