import { useEffect, type ReactNode } from 'react';
import { Route, Routes } from 'react-router-dom';
import { ErrorBoundary } from '../shell/ErrorBoundary.tsx';
import { Shell } from '../shell/Shell.tsx';
import { Arrival } from './navigation/Arrival.ts';
import { useLinks } from './navigation/use-links.ts';
import { useShownPage } from './navigation/use-shown-page.ts';
import type { LoadedPage } from './page.ts';
import { PageContent } from './PageContent.tsx';

export function App({ firstPage }: { firstPage: LoadedPage }): ReactNode {
  const { location, page, isLoading } = useShownPage(firstPage);
  const { address, banner } = page;
  useLinks();

  useEffect(() => {
    document.documentElement.dataset.hydrated = '';
    // Outside React's own work, because boot.js answers with a click.
    setTimeout(() => dispatchEvent(new Event('app:ready')));
  }, []);

  const content = (
    <ErrorBoundary key={address}>
      <PageContent page={page} />
    </ErrorBoundary>
  );
  return (
    <ErrorBoundary>
      <Shell banner={banner} isLoading={isLoading}>
        {/* The page on screen keeps its own location while the next one loads. */}
        <Routes location={location}>
          <Route path="*" element={content} />
        </Routes>
      </Shell>
      <Arrival location={location} page={page} />
    </ErrorBoundary>
  );
}
