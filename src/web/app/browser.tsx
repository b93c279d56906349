import '@vitejs/plugin-react/preamble';
import '../ui/styles.css';
import { startTransition } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { ShellContext } from '../ui/shell-context.ts';
import { App } from './App.tsx';
import { adoptFirstPage } from './navigation/load-page.ts';
import { loadIslands, revive } from './revive.ts';

const find = (selector: string): Element => document.querySelector(selector) as Element;

async function hydrate(): Promise<void> {
  const root = find('#app');
  const { address, version, shell } = JSON.parse(find('script[data-start]').textContent);
  await loadIslands(root);
  const firstPage = adoptFirstPage(address, version, find('main'));
  const still = {
    masthead: revive(find('[data-masthead]')),
    languages: revive(find('[data-languages]')),
    announcement: revive(find('[data-announcement]')),
    footer: revive(find('main ~ footer')),
    contactBar: revive(find('[data-contact-bar]')),
  };
  // As a transition, hydration yields to the visitor instead of blocking the page.
  startTransition(() => {
    hydrateRoot(
      root,
      <ShellContext value={shell}>
        <BrowserRouter>
          <App firstPage={firstPage} still={still} />
        </BrowserRouter>
      </ShellContext>,
    );
  });
}

// The first paint can come before the whole document has arrived.
if (document.readyState === 'loading') addEventListener('DOMContentLoaded', hydrate);
else void hydrate();
