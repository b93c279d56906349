// The language menu opens by itself. This closes it as the other menus close, and keeps its links up to date.
{
  const menu = () => document.querySelector('[data-languages]');
  const isInside = ({ target }) => target.closest?.('[data-languages]');
  let openedAt;

  const close = () => {
    if (!menu()?.open) return;
    if (menu().contains(document.activeElement)) menu().firstChild.focus({ preventScroll: true });
    menu().open = false;
  };
  // Filters and sections have the same names in every language.
  const keepPlace = () => {
    for (const link of menu().querySelectorAll('[data-same-page]'))
      link.href = link.pathname + location.search + location.hash;
  };

  for (const type of ['pointerdown', 'focusin', 'click']) {
    addEventListener(type, (event) => {
      if (!isInside(event)) return close();
      openedAt = scrollY;
      keepPlace();
      if (type !== 'click' || !event.target.closest('[aria-current][data-same-page]')) return;
      event.preventDefault();
      close();
    });
  }
  addEventListener('keydown', ({ key }) => key === 'Escape' && close());
  addEventListener('scroll', () => openedAt !== undefined && scrollY !== openedAt && close());
  addEventListener('popstate', close);
  addEventListener('pagehide', close);
  // Each page that the router fetches brings its own choices.
  addEventListener('app:page', () => {
    menu().lastChild.innerHTML = document.querySelector('template[data-language-choices]').innerHTML;
  });
}
