import { join, sep } from 'node:path';
import type { ViteDevServer } from 'vite';
import { MODULE_PREFIX } from '../build/bundle/modules.ts';
import type { Project } from '../load/project.ts';
import type { Preview } from './preview.ts';

/** Editors save in several steps, so wait for the last one. */
const SETTLE_MS = 60;

/** Any edit can change a listing, a menu or a fact on any page, so all content modules are made again. */
export function reloadOnChange(vite: ViteDevServer, project: Project, preview: Preview): void {
  const folders = ['content', 'public'].map((folder) => join(project.root, folder));

  async function reload(): Promise<void> {
    await preview.refresh();
    for (const { moduleGraph } of Object.values(vite.environments)) {
      for (const [id, module] of moduleGraph.idToModuleMap) {
        if (id.startsWith(MODULE_PREFIX)) moduleGraph.invalidateModule(module);
      }
    }
    vite.ws.send({ type: 'full-reload' });
  }

  let timer: NodeJS.Timeout | undefined;
  let queue = Promise.resolve();
  vite.watcher.add(folders).on('all', (_event, path) => {
    if (!folders.some((folder) => path.startsWith(folder + sep))) return;
    clearTimeout(timer);
    timer = setTimeout(() => (queue = queue.then(reload).catch(console.error)), SETTLE_MS);
  });
}
