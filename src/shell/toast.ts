export interface Toast {
  type: 'success' | 'info' | 'warning' | 'error' | 'loading';
  title: string;
  description?: string;
  /** A toast with the id of an earlier one replaces it. */
  id?: string;
}

/** Loads sonner on first use. False when it cannot be fetched, so that the caller can say it another way. */
export async function showToast(toast: Toast): Promise<boolean> {
  const toaster = await import('./toaster.tsx').catch(() => undefined);
  toaster?.show(toast);
  return toaster !== undefined;
}
