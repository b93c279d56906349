import '@vitejs/plugin-react/preamble';
import '../ui/styles.css';
import { startTransition } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { App } from './App.tsx';
import type { PageModule } from './page.ts';

async function hydrate(): Promise<void> {
  const root = document.getElementById('app');
  if (!root?.dataset.chunk) return;
  const { page }: PageModule = await import(/* @vite-ignore */ root.dataset.chunk);
  // As a transition, hydration yields to the visitor instead of blocking the page.
  startTransition(() => {
    hydrateRoot(
      root,
      <BrowserRouter>
        <App firstPage={page} />
      </BrowserRouter>,
    );
  });
}

// The first paint can come before the whole document has arrived.
if (document.readyState === 'loading') addEventListener('DOMContentLoaded', hydrate);
else void hydrate();
