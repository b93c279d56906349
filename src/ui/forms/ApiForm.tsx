import { useRef, useState, type ComponentProps, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useLocation } from 'react-router-dom';
import shell from 'site:shell';
import { showToast } from '../../shell/toast.ts';
import { apiUrl } from '../api.ts';
import { Link } from '../Link.tsx';
import type { Fields, Help, Outcome } from './submit.ts';

interface ApiFormProps extends Omit<ComponentProps<'form'>, 'children'> {
  route: 'contact' | 'newsletter';
  /** The small print, which the privacy link follows. */
  note: string;
  onSuccess?(): void;
  children(isBusy: boolean, help?: Help): ReactNode;
}

const loadSubmit = () => import('./submit.ts').catch(() => undefined);
const fieldsOf = (form: HTMLFormElement): Fields => Object.fromEntries(new FormData(form)) as Fields;

/**
 * A real form, which posts by itself until its scripts are ready, or if they never are.
 * Its fields must be uncontrolled, so that what was typed before then stays.
 */
export function ApiForm({ route, note, onSuccess, children, ...rest }: ApiFormProps): ReactNode {
  const [isBusy, setBusy] = useState(false);
  const [help, setHelp] = useState<Help>();
  const [untoasted, setUntoasted] = useState<string>();
  const outcome = useRef<Outcome>(undefined);
  const { privacy } = shell.forms;

  async function submit(form: HTMLFormElement): Promise<void> {
    const fields = fieldsOf(form);
    const focused = document.activeElement as HTMLElement | null;
    setBusy(true);
    const result = (outcome.current = await (await loadSubmit())?.[route](fields));
    flushSync(() => {
      setBusy(false);
      setHelp(result?.help?.(fields));
    });
    if (!result) return form.submit();

    // Disabling the fields drops the focus, so it goes back unless the visitor has moved on.
    if (document.activeElement?.contains(form)) focused?.focus({ preventScroll: true });
    form.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
    const { type, title, text } = result;
    if (type === 'success') {
      form.reset();
      onSuccess?.();
    }
    const wasShown = await showToast({ id: route, type, title, description: text });
    setUntoasted(wasShown ? undefined : (text ?? title));
  }

  return (
    <form
      {...rest}
      method="post"
      action={apiUrl(`/api/${route}`)}
      onInput={(event) => {
        void loadSubmit();
        setHelp(outcome.current?.help?.(fieldsOf(event.currentTarget)));
      }}
      onSubmit={(event) => {
        event.preventDefault();
        void submit(event.currentTarget);
      }}
    >
      <fieldset disabled={isBusy} className="grid min-w-0 gap-4">
        <input type="hidden" name="page" value={useLocation().pathname} suppressHydrationWarning />
        {children(isBusy, help)}
        {/* Toasts cannot be fetched when the visitor is offline, which is when they most need telling. */}
        {untoasted && (
          <p role="alert" className="font-semibold">
            {untoasted}
          </p>
        )}
        <p className="text-small text-muted">
          {`${note} `}
          <Link href={privacy.link} className="link whitespace-nowrap">
            {privacy.label}
          </Link>
        </p>
      </fieldset>
    </form>
  );
}
