// Evaluated in each page that a journey opens.
(() => {
  const ROLES = {
    button: 'button, summary',
    link: 'a[href]',
    field: 'input, textarea',
    heading: 'h1, h2, h3',
  };
  const tidy = (text) => text.replace(/\s+/g, ' ').trim();
  const nameOf = (element) =>
    element.getAttribute('aria-label') ?? (element.labels?.[0] ?? element).textContent;

  /** `name` is the start of the element's label, and `text` any part of its text. */
  function find({ role, name = '', text = '', href, within = 'body' }) {
    return [...document.querySelectorAll(`:is(${within}) :is(${ROLES[role] ?? `[role=${role}]`})`)].find(
      (element) =>
        element.checkVisibility({ visibilityProperty: true }) &&
        tidy(nameOf(element)).startsWith(tidy(name)) &&
        tidy(element.textContent).includes(tidy(text)) &&
        (!href || element.getAttribute('href') === href),
    );
  }

  let lastPlace;

  /** The middle of an element, once it is in view, has stopped moving and has nothing over it. */
  function reach(target) {
    const element = find(target);
    if (!element) return null;
    const [box] = element.getClientRects();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
    const isStill = lastPlace === `${x} ${y}`;
    lastPlace = `${x} ${y}`;
    if (element.contains(document.elementFromPoint(x, y))) return isStill ? [x, y] : null;
    element.scrollIntoView({ block: 'center', behavior: 'instant' });
    return null;
  }

  const errors = [];
  addEventListener('error', ({ message }) => errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
  addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) =>
    errors.push(`The policy's ${violatedDirective} refused ${blockedURI}`),
  );
  window.journey = { find, reach, errors };
})();
