import type { ReactNode } from 'react';

export function EmptyState({
  title,
  text,
  children,
}: {
  title: string;
  text: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="grid justify-items-start gap-2 border-y border-rule py-12">
      <p className="text-h3">{title}</p>
      <p className="text-muted">{text}</p>
      {children}
    </div>
  );
}
