import { Component, type PropsWithChildren, type ReactNode } from 'react';
import shell from 'site:shell';
import { Band } from '../ui/Band.tsx';

export class ErrorBoundary extends Component<PropsWithChildren, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(thrown: unknown): { error: Error } {
    return { error: thrown instanceof Error ? thrown : new Error(String(thrown)) };
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (!error) return this.props.children;
    return (
      <Band className="border-t-0">
        <div role="alert" className="space-y-6">
          <h1 className="text-h2">{shell.texts.error.title}</h1>
          <p className="text-lead text-muted">{error.message}</p>
          {import.meta.env.DEV && <pre className="md">{error.stack}</pre>}
          <button type="button" className="button" onClick={() => location.reload()}>
            {shell.texts.error.reload}
          </button>
        </div>
      </Band>
    );
  }
}
