import type { Manifest } from '../model/manifest.ts';
import { settingsFields, type Settings } from '../model/settings.ts';

const NO_SITE_URL = settingsFields.parse({}).SITE_URL;

export type Build = Pick<Manifest, 'apiUrl' | 'siteUrl'>;

/** The settings know where the API is, or the build does, or it is on this machine. */
export const publicApiUrl = (settings: Settings, build?: Build): string =>
  [settings.API_URL, build?.apiUrl, settings.SITE_URL, build?.siteUrl].find(
    (url) => url && url !== NO_SITE_URL,
  ) ?? `http://127.0.0.1:${settings.PORT}`;

export const deskAddress = (settings: Settings, build?: Build): string =>
  new URL('/desk', publicApiUrl(settings, build)).href;
