import { showToast } from '../../web/ui/toast.ts';

const NAMES = { notifications: 'Messages' };

export function tell(title: string, description?: string): void {
  void showToast(NAMES, { type: 'success', title, description });
}

export function tellFailure({ message }: Error): void {
  void showToast(NAMES, { type: 'error', title: message });
}
