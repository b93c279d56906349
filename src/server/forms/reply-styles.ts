import { scriptOf } from '../../common/languages.ts';

/** The site's colours and margin rule, in system type. The brand's shades come from paletteCss. */
export const REPLY_STYLES = `
:root { color-scheme: light dark; --paper: #f7f9f4; --sheet: #fff; --ink: #16202b; --muted: #4c5a63;
  --brand: var(--brand-light); --action: var(--action-light); --on-action: var(--on-action-light);
  --pen: #1c4a9c; --danger: #9a3a00; --edge: #6f7f7c; --rule: #d3ddd3; }
@media (prefers-color-scheme: dark) {
  :root { --paper: #0f161b; --sheet: #162028; --ink: #ecf1ea; --muted: #a5b3b6;
    --brand: var(--brand-dark); --action: var(--action-dark); --on-action: var(--on-action-dark);
    --pen: #93bbff; --danger: #ffb066; --edge: #74868d; --rule: #2b3a44; }
}
* { box-sizing: border-box; }
html { background: var(--paper); color: var(--ink); font: 1.0625rem/1.55 system-ui, sans-serif; }
body { min-height: 100vh; margin: 0 0 0 max(12px, 50vw - 24rem); border-left: 5px double var(--brand); }
header, main { padding: 1.25rem clamp(1rem, 4vw, 2rem); overflow-wrap: anywhere; }
header { border-bottom: 1px solid var(--rule); }
header img { display: block; max-width: 100%; height: 2.25rem; object-fit: contain; }
header a { display: inline-flex; align-items: center; gap: 0.75rem; color: inherit; font-size: 1.2rem; font-weight: 700; text-decoration: none; }
main { max-width: 42rem; }
h1 { margin: 2rem 0 1rem; font-size: clamp(1.8rem, 6vw, 2.6rem); line-height: 1.1; letter-spacing: -0.03em; }
a { color: var(--pen); text-underline-offset: 0.2em; }
.lead { color: var(--muted); font-size: 1.15rem; }
.address { font-size: 1.15rem; font-weight: 600; }
.problem { padding-left: 1rem; border-left: 3px solid var(--danger); color: var(--danger); font-weight: 600; }
form { display: grid; gap: 1rem; margin: 1.5rem 0; }
label { display: grid; gap: 0.25rem; font-weight: 600; }
fieldset { display: grid; gap: 0.5rem; margin: 0; padding: 0; border: 0; }
legend { margin-bottom: 0.25rem; padding: 0; font-weight: 600; }
.box { display: flex; gap: 0.6rem; font-weight: 400; }
.box input { flex: none; width: 1.25rem; height: 1.25rem; margin: 0.2rem 0 0; accent-color: var(--action); }
.button { display: inline-block; text-decoration: none; }
input, textarea, button, .button { padding: 0.65rem 0.8rem; border-radius: 3px; font: inherit; }
input, textarea { width: 100%; border: 1px solid var(--edge); background: var(--sheet); color: inherit; font-weight: 400; }
button, .button { justify-self: start; padding-inline: 1.4rem; border: 0; background: var(--action); color: var(--on-action);
  font-weight: 600; cursor: pointer; }
:focus-visible { outline: 2px solid var(--pen); outline-offset: 2px; }
`;

/** Tight lines make the marks of a script such as Devanagari collide, and tracking breaks its joins. */
const ROOM_FOR_MARKS = `html { line-height: 1.7; }
h1 { line-height: 1.4; letter-spacing: 0; }
`;

export const replyStyles = (language: string): string =>
  REPLY_STYLES + (scriptOf(language) === 'latn' ? '' : ROOM_FOR_MARKS);
