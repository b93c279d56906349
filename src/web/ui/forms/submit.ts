import type { Typed } from '../../../common/form-fields.ts';
import { apiAddress } from '../api.ts';
import { newId } from '../new-id.ts';
import { loadToaster, showToast } from '../toast.ts';
import type { Draft, Notice } from './draft.ts';
import { send, type SendFailure, type Sequel } from './send.ts';
import type { ShellData } from '../../../model/views/shell.ts';

/** All that sets one form apart from another. It is in the first load: sending must need no more code. */
export interface FormRules {
  route: `/api/${string}`;
  draft: Draft;
  /** The id of the form, if what it sends is an enquiry. */
  enquiry?: string;
  /** What to correct before sending, if anything. */
  check(fields: Typed): Notice | undefined;
  sent: Notice;
  failed(failure: SendFailure): Notice;
  /** The least time for which a form that succeeds shows as busy. */
  busyMs?: number;
}

export interface Outcome extends Sequel {
  kind: 'invalid' | 'failed' | 'sent';
  /** The field that the server refused. */
  field?: string;
}

/** Works on the draft alone, so it ends the same way when the visitor has left the form meanwhile. */
export async function submit(rules: FormRules, fields: Typed, shell: ShellData): Promise<Outcome> {
  const { route, draft, busyMs = 0 } = rules;
  const { texts } = shell;
  async function announce(type: 'success' | 'error', notice: Notice): Promise<void> {
    const toast = { id: route, type, title: notice.title, description: notice.text };
    draft.set({ notice: (await showToast(texts, toast)) ? undefined : notice });
  }

  const mistake = rules.check(fields);
  if (mistake) {
    void announce('error', mistake);
    return { kind: 'invalid' };
  }

  const id = draft.get().id ?? newId();
  draft.set({ id, wasTried: true, isSending: true, notice: undefined });
  const pause = busyMs && new Promise((resolve) => setTimeout(resolve, busyMs));
  void loadToaster(texts);
  const { failure, download, next } = await send(apiAddress(shell, route), { ...fields, id }, rules.enquiry);
  if (failure) {
    // A mistake to correct leaves no doubt about whether it arrived.
    draft.set({ isSending: false, wasTried: !failure.field });
    void announce('error', rules.failed(failure));
    return { kind: 'failed', field: failure.field };
  }
  await pause;
  draft.set({ fields: {}, id: undefined, wasTried: false, isSending: false });
  void announce('success', rules.sent);
  return { kind: 'sent', next, download: download && shell.apiUrl + download };
}
