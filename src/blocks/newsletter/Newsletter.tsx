import clsx from 'clsx';
import { useState, type ReactNode } from 'react';
import shell from 'site:shell';
import type { BlockProps } from '../index.ts';
import { SubscribeForm } from '../../web/ui/forms/SubscribeForm.tsx';
import { Heading } from '../../web/ui/heading-level.tsx';

const words = shell.forms.newsletter;

/** The form that had the focus is gone. A visitor who has moved on keeps their place. */
function takeFocus(element: HTMLElement | null): void {
  if (document.activeElement === document.body) element?.focus({ preventScroll: true });
}

export function Newsletter({ look }: BlockProps<'Newsletter'>): ReactNode {
  const [isSubscribed, setSubscribed] = useState(false);
  const isBox = look === 'box';
  return (
    <div className={clsx('@container print:hidden', isBox && 'desk border border-rule p-5 md:p-9')}>
      <div className="grid grid-cols-1 items-center gap-x-12 gap-y-6 @2xl:grid-cols-2">
        <div className="space-y-3">
          <Heading className={isBox ? 'text-h3' : 'text-h2'}>{words[look].title}</Heading>
          <p className={clsx('text-muted', !isBox && 'text-lead')}>{words[look].text}</p>
        </div>
        {isSubscribed ? (
          <div ref={takeFocus} tabIndex={-1} className="outline-none">
            <p className="total text-ok">{words.subscribed.title}</p>
            <p className="mt-3 text-muted">{words.subscribed.text}</p>
          </div>
        ) : (
          <SubscribeForm source={look} onSuccess={() => setSubscribed(!isBox)} />
        )}
      </div>
    </div>
  );
}
