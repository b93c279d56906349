import { useEffect, useState } from 'react';
import { createPath, useLocation, type Location } from 'react-router-dom';
import { loadPage, type LoadedPage } from './load-page.ts';

interface ShownPage {
  location: Location;
  page: LoadedPage;
  isLoading: boolean;
}

/** A dialog pushes a copy of the entry so that Back closes it, which is no move for the page. */
const isSameEntry = (a: Location, b: Location): boolean => a.key === b.key && createPath(a) === createPath(b);

/** Follows the router, keeping the old page on screen until the new one has arrived. */
export function useShownPage(firstPage: LoadedPage): ShownPage {
  const location = useLocation();
  const [shown, setShown] = useState({ location, page: firstPage });
  const isLoading = location.pathname !== shown.location.pathname;
  if (!isLoading && !isSameEntry(location, shown.location)) setShown({ ...shown, location });

  useEffect(() => {
    if (!isLoading) return;
    let isWanted = true;
    void loadPage(location.pathname).then((page) => {
      if (!isWanted) return;
      if (page) return setShown({ location, page });
      // The server knows more than this copy of the site: a newer deploy, a redirect or a true 404.
      scrollTo(0, 0);
      window.location.reload();
    });
    return () => {
      isWanted = false;
    };
  }, [isLoading, location]);

  return { ...shown, isLoading };
}
