import { Component, type PropsWithChildren, type ReactNode } from 'react';
import { Band } from '../ui/Band.tsx';
import { useShell } from '../ui/shell-context.ts';

function ErrorScreen({ error }: { error: Error }): ReactNode {
  const { title, reload } = useShell().texts.error;
  return (
    <Band className="border-t-0">
      <div role="alert" className="space-y-6">
        <h1 className="text-h2">{title}</h1>
        <p className="text-lead text-muted">{error.message}</p>
        {import.meta.env.DEV && <pre className="md">{error.stack}</pre>}
        <button type="button" className="button" onClick={() => location.reload()}>
          {reload}
        </button>
      </div>
    </Band>
  );
}

export class ErrorBoundary extends Component<PropsWithChildren, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(thrown: unknown): { error: Error } {
    return { error: thrown instanceof Error ? thrown : new Error(String(thrown)) };
  }

  override render(): ReactNode {
    const { error } = this.state;
    return error ? <ErrorScreen error={error} /> : this.props.children;
  }
}
