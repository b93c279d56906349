import type { Hono } from 'hono';
import type { Manifest } from '../schema/manifest.ts';
import { createApi } from './api/create-api.ts';
import type { Settings } from './settings.ts';

export interface Backend {
  api: Hono;
  close(): Promise<void>;
}

/** Everything behind /api, for the production server and the dev server alike. */
export async function openBackend(settings: Settings, getManifest: () => Manifest): Promise<Backend> {
  void getManifest;
  const api = createApi(settings, [
    // Each group is a Hono with full /api/… paths.
  ]);
  return { api, close: async () => undefined };
}
