import type { PropsWithChildren, ReactNode } from 'react';

type EmptyStateProps = PropsWithChildren<{ title: string; text: string }>;

export function EmptyState({ title, text, children }: EmptyStateProps): ReactNode {
  return (
    <div className="grid justify-items-start gap-2 border-y border-rule py-12">
      <p className="text-h3">{title}</p>
      <p className="text-muted">{text}</p>
      {children}
    </div>
  );
}
