import { join } from 'node:path';
import type { Plugin } from 'vite';
import type { ClientAssets } from '../../model/views.ts';
import { codeRoot, type Project } from '../../load/project.ts';
import { bundledFiles, type BundledFile } from './bundled-files.ts';
import { BROWSER_ENTRY, builtAssets, devAssets } from './client-assets.ts';
import { dataModuleId, MODULE_PREFIX, type SiteModules } from './modules.ts';

/** Serves a Site to Vite: `site:<name>` imports, and one module for each page. */
export function sitePlugin(
  project: Project,
  apiUrl: string,
  current: () => SiteModules,
  onBundle?: (files: Record<string, BundledFile>) => void,
): Plugin {
  let built: ClientAssets | undefined;

  return {
    name: 'site',
    enforce: 'pre',
    config: () => ({
      publicDir: join(project.root, 'public'),
      // Vike refuses to put a setting in browser code under any other prefix.
      define: { 'import.meta.env.PUBLIC_ENV__API_URL': JSON.stringify(apiUrl) },
    }),
    buildStart() {
      if (this.environment.mode === 'build' && this.environment.name === 'client') {
        this.emitFile({ type: 'chunk', id: join(codeRoot, BROWSER_ENTRY), name: 'browser' });
      }
    },
    resolveId: {
      filter: { id: /^(site:|\/@site\/)/ },
      handler: (id) => (id.startsWith(MODULE_PREFIX) ? id : dataModuleId(id.slice('site:'.length))),
    },
    load: {
      filter: { id: /^\/@site\// },
      handler(id) {
        if (id !== dataModuleId('client-assets')) return current().sources.get(id)?.();
        return `export default ${JSON.stringify(built ?? devAssets(current().addresses))};`;
      },
    },
    // Vike builds the client first, so the server build can name its files.
    writeBundle(_options, bundle) {
      if (this.environment.name !== 'client') return;
      built = builtAssets(current().addresses, bundle);
      onBundle?.(bundledFiles(bundle, (id) => this.getModuleInfo(id)?.code ?? ''));
    },
  };
}
