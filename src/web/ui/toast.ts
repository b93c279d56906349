import type { Toast, ToastNames } from './toaster.tsx';

/** A frozen server never answers, and the visitor must be told all the same. */
const PATIENCE_MS = 1500;

let show: ((toast: Toast) => void) | undefined;

export const loadToaster = (names: ToastNames): Promise<typeof show> =>
  import('./toaster.tsx').then(
    ({ mountToaster }) => (show ??= mountToaster(names)),
    () => undefined,
  );

/** Loads sonner on first use. False when it does not come in time, so that the caller can say it another way. */
export async function showToast(names: ToastNames, toast: Toast): Promise<boolean> {
  const tooLate = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const showInTime = await Promise.race([loadToaster(names), tooLate]);
  showInTime?.(toast);
  return showInTime !== undefined;
}
