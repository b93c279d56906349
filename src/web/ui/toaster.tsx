import type { CSSProperties } from 'react';
import { createRoot } from 'react-dom/client';
import { toast, Toaster } from 'sonner';

export interface Toast {
  type: 'success' | 'error';
  title: string;
  description?: string;
  /** A toast with the id of an earlier one replaces it. */
  id?: string;
}

/** For screen readers. */
export interface ToastNames {
  notifications: string;
  closeToast?: string;
}

const COLOURS = {
  '--normal-bg': 'var(--sheet)',
  '--normal-text': 'var(--ink)',
  '--normal-border': 'var(--edge)',
  '--border-radius': '4px',
  fontFamily: 'inherit',
} as CSSProperties;

const CLASSES = {
  title: 'text-card! font-semibold!',
  description: 'text-small! text-muted!',
  success: '*:data-icon:text-ok',
  error: 'border-danger! *:data-icon:text-danger',
  closeButton: 'size-6! border-edge! bg-sheet! text-ink!',
};

export function mountToaster({ notifications, closeToast }: ToastNames): (toast: Toast) => void {
  // sonner's own defaults are ours: three at once, 4 s, 356 px wide, 14 px apart, bottom right, Alt+T.
  createRoot(document.body.appendChild(document.createElement('div'))).render(
    <Toaster
      closeButton
      containerAriaLabel={notifications}
      style={COLOURS}
      toastOptions={{ classNames: CLASSES, closeButtonAriaLabel: closeToast }}
      // Clear of the floating buttons, the phone's bar and the cookie question.
      offset={{ right: 84, bottom: 'calc(var(--bar) + 24px)' }}
      mobileOffset={{ bottom: 'var(--under-toast)' }}
    />,
  );
  return ({ type, title, ...options }) => toast[type](title, options);
}
