import assets from 'site:client-assets';

export function onBeforePrerenderStart(): string[] {
  return Object.keys(assets.pages);
}
