import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { OperatorError } from '../../common/operator-error.ts';
import type { Project } from '../../load/project.ts';
import type { BuildSettings } from './manifest.ts';

/** Stops a static host that is building the site itself from publishing forms that have nowhere to go. */
export function requireApi(
  { root }: Project,
  { API_URL }: BuildSettings,
  variables: NodeJS.ProcessEnv,
): void {
  const host = variables.NETLIFY ? 'Netlify' : variables.CF_PAGES ? 'Cloudflare Pages' : undefined;
  const passesOnApi = (file: string): boolean => existsSync(file) && readFileSync(file).includes('/api/');
  if (!host || API_URL || ['public/_redirects', 'netlify.toml'].some((file) => passesOnApi(join(root, file))))
    return;
  throw new OperatorError(
    `${host} serves only files, so no form could be sent. Set API_URL to the address of your server: see docs/deploying.md.`,
  );
}
