import type { ReactNode } from 'react';

export interface LayoutProps<View> {
  view: View;
  children: ReactNode;
  /** The page's own closing band, which goes after whatever the layout adds. */
  callToAction?: ReactNode;
}
