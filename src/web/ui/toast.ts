export interface Toast {
  type: 'success' | 'info' | 'warning' | 'error' | 'loading';
  title: string;
  description?: string;
  /** A toast with the id of an earlier one replaces it. */
  id?: string;
}

/** A frozen server never answers, and the visitor must be told all the same. */
const PATIENCE_MS = 1500;

export const loadToaster = (): Promise<typeof import('./toaster.tsx') | undefined> =>
  import('./toaster.tsx').catch(() => undefined);

/** Loads sonner on first use. False when it does not come in time, so that the caller can say it another way. */
export async function showToast(toast: Toast): Promise<boolean> {
  const tooLate = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const toaster = await Promise.race([loadToaster(), tooLate]);
  toaster?.show(toast);
  return toaster !== undefined;
}
