import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { BlockProps } from '../index.ts';
import { SubscribeForm } from '../../web/ui/forms/SubscribeForm.island.tsx';
import { Heading } from '../../web/ui/heading-level.tsx';

export function Newsletter({ look, words }: BlockProps<'Newsletter'>): ReactNode {
  const { title, text, submit } = words[look];
  const isBox = look === 'box';
  return (
    <div className={clsx('@container print:hidden', isBox && 'desk border border-rule p-5 md:p-9')}>
      <div className="grid grid-cols-1 items-center gap-x-12 gap-y-6 @2xl:grid-cols-2">
        <div className="space-y-3">
          <Heading className={isBox ? 'text-h3' : 'text-h2'}>{title}</Heading>
          <p className={clsx('text-muted', !isBox && 'text-lead')}>{text}</p>
        </div>
        <SubscribeForm
          source={look}
          title={title}
          submit={submit}
          confirmation={isBox ? undefined : words.subscribed}
        />
      </div>
    </div>
  );
}
