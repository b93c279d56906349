import type { ReactNode } from 'react';
import shell from 'site:shell';
import { useHydrated } from '../use-hydrated.ts';
import { ApiForm } from './ApiForm.tsx';

const words = shell.forms.newsletter;

interface SubscribeFormProps {
  source: 'section' | 'box' | 'footer';
  onSuccess?(): void;
}

export function SubscribeForm({ source, onSuccess }: SubscribeFormProps): ReactNode {
  const isHydrated = useHydrated();
  return (
    <ApiForm route="newsletter" aria-label={words[source].title} note={words.consent} onSuccess={onSuccess}>
      {(isBusy) => (
        <div className="flex flex-wrap gap-2">
          <input type="hidden" name="source" value={source} />
          <input
            type="email"
            name="email"
            autoComplete="email"
            aria-label={words.email.label}
            placeholder={words.email.placeholder}
            // Once scripts run, an empty address gets our own message in place of the browser's.
            required={!isHydrated}
            className="field sheet w-0 grow-99 basis-48 [--focus:inherit]"
          />
          <button type="submit" className="button grow">
            {isBusy ? words.submitting : words[source].submit}
          </button>
        </div>
      )}
    </ApiForm>
  );
}
