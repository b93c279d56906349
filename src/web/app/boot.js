// Inlined in every page, and the same in all of them, so that the security policy needs one hash.
(() => {
  const root = document.documentElement;
  const [entry, ...imports] = document.currentScript.dataset.scripts.split(' ');

  // Set before anything is painted, so that the wrong theme never flashes. It follows the system and other tabs.
  const system = matchMedia('(prefers-color-scheme: dark)');
  const follow = () => {
    let theme;
    try {
      theme = localStorage.getItem('theme');
    } catch {
      // Storage can be blocked. The system's choice then decides.
    }
    root.dataset.theme = theme === 'light' || theme === 'dark' ? theme : system.matches ? 'dark' : 'light';
  };
  follow();
  system.onchange = follow;
  addEventListener('storage', follow);

  // The browser's own bars take the colour of the theme in use, which need not be the system's.
  const metas = [...document.querySelectorAll('meta[name=theme-color]')];
  const [light, dark] = metas.map((meta) => meta.content);
  const tint = () => metas.forEach((meta) => (meta.content = root.dataset.theme === 'dark' ? dark : light));
  tint();
  new MutationObserver(tint).observe(root, { attributeFilter: ['data-theme'] });

  // Paper cannot be unfolded.
  addEventListener('beforeprint', () => {
    const folded = document.querySelectorAll('main details:not([open])');
    folded.forEach((details) => (details.open = true));
    addEventListener('afterprint', () => folded.forEach((details) => (details.open = false)), { once: true });
  });

  // Scripts are requested after the first paint, so that they never compete with it.
  let started;
  const start = () => {
    if (started) return;
    started = true;
    const add = (tag, properties) =>
      document.head.append(Object.assign(document.createElement(tag), properties));
    add('script', { type: 'module', src: entry });
    // A task each: together they make one that is long enough to delay a tap.
    imports.forEach((href) => setTimeout(add, 0, 'link', { rel: 'modulepreload', href }));
  };
  new PerformanceObserver((list) => {
    if (list.getEntriesByName('first-contentful-paint').length) setTimeout(start);
  }).observe({ type: 'paint', buffered: true });
  // A background tab never paints.
  addEventListener('load', () => setTimeout(start, document.hidden ? 0 : 1000));

  // A button pressed before React is ready is pressed again once it is.
  const hold = (event) => {
    const button = event.target.closest('button[type=button]');
    if (!button) return;
    event.stopPropagation();
    held = button;
    start();
  };
  let held;
  addEventListener('click', hold, true);
  addEventListener('app:ready', () => {
    removeEventListener('click', hold, true);
    held?.click();
    held = undefined;
  });
})();
