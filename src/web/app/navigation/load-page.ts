import type { LoadedPage } from '../page.ts';

/**
 * Fetches a page's chunk, or gives nothing when the address is unknown or the chunk is gone.
 * The route table is a chunk of its own, so the first load does not grow with the site.
 */
export async function loadPage(pathname: string): Promise<LoadedPage | undefined> {
  try {
    const { default: routes } = await import('site:routes');
    return (await routes[pathname.toLowerCase().replace(/(.)\/$/, '$1')]?.())?.page;
  } catch {
    return undefined;
  }
}
