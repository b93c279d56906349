// Laying out a long page at once blocks a slow phone for half a second. So on a fresh visit, boot.js sets
// data-deferred, under which base.css lets the browser skip the parts that are far from the screen.
// Their heights are guesses until then, so it lasts only until each part has had a frame of its own.

const PARTS = ':is(main > *, .article-body > *, footer):not([data-laid-out])';
/** A run of small parts, such as paragraphs, shares a frame until it has this many elements. */
const ELEMENTS_IN_A_FRAME = 30;

const nextFrame = (): Promise<void> => new Promise((resolve) => requestAnimationFrame(() => resolve()));

/** For a navigation, which needs true heights to scroll by, and brings parts that were never counted. */
export function finishLayout(): void {
  delete document.documentElement.dataset.deferred;
}

export async function layOutGradually(): Promise<void> {
  let elements = 0;
  await nextFrame();
  for (const part of document.querySelectorAll<HTMLElement>(PARTS)) {
    if (!('deferred' in document.documentElement.dataset)) return;
    part.dataset.laidOut = '';
    elements += 1 + part.querySelectorAll('*').length;
    if (elements < ELEMENTS_IN_A_FRAME) continue;
    elements = 0;
    await nextFrame();
  }
}
