import type { ComponentType, ReactNode } from 'react';
import type { PageHead } from '../../model/views.ts';

export interface LayoutProps<View> {
  view: View;
  children: ReactNode;
  /** The page's own closing band, which goes after whatever the layout adds. */
  callToAction?: ReactNode;
}

export interface LoadedPage {
  address: string;
  head: PageHead;
  /** Only on a draft or future article, in the preview. */
  banner?: string;
  view: unknown;
  Layout: ComponentType<LayoutProps<unknown>>;
  Body: () => ReactNode;
}

export interface PageModule {
  page: LoadedPage;
}
