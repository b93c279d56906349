import type { Toast } from './toaster.tsx';

/** A frozen server never answers, and the visitor must be told all the same. */
const PATIENCE_MS = 1500;

let show: ((toast: Toast) => void) | undefined;

/** `label` names the toasts' area for screen readers. */
export const loadToaster = (label: string): Promise<typeof show> =>
  import('./toaster.tsx').then(
    ({ mountToaster }) => (show ??= mountToaster(label)),
    () => undefined,
  );

/** Loads sonner on first use. False when it does not come in time, so that the caller can say it another way. */
export async function showToast(label: string, toast: Toast): Promise<boolean> {
  const tooLate = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const showInTime = await Promise.race([loadToaster(label), tooLate]);
  showInTime?.(toast);
  return showInTime !== undefined;
}
