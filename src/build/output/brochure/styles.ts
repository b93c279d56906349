import { faces } from '../drawing/fonts.ts';
import type { Colours } from '../drawing/look.ts';

/** A4, and the lines between which its text runs, in pixels of 96 to the inch. */
export const SHEET = { width: 794, height: 1122, top: 77, bottom: 1035 };
export const CLOTH = { cover: 693, stitched: 157 };
export const CONTENTS_TOP = CLOTH.cover + 43;

const face = (name: keyof typeof faces, size: number, leading: number): string =>
  `font-family: ${faces[name].fontFamily}; font-weight: ${faces[name].fontWeight}; font-size: ${size}pt; line-height: ${leading}`;

/** Devanagari has marks above and below the line, and is too fine for the size of Latin capitals. */
const FOR_SCRIPT: Record<string, string> = {
  deva: `
    h1, h2, .cover .title { line-height: 1.3 }
    h1 { font-size: 40pt }
    h3, .title { line-height: 1.4 }
    .block, .lead { line-height: 1.55 }
    .label, .note { ${face('regular', 9.5, 1.5)} }
    .label { font-weight: 600 }
    .label, .table-head { text-transform: none }
    .cover .label { font-size: 12pt }`,
};

export const cssOf = (colours: Colours, script: string): string => `
  * { display: block; box-sizing: border-box; margin: 0; overflow-wrap: anywhere; text-decoration: none }
  .sheet { position: relative; min-height: ${SHEET.height}px; padding-top: ${SHEET.top}px; break-after: page }
  .margin-rule { position: absolute; top: 0; bottom: 0; left: 62pt; width: 5px; border-left: 1px solid ${colours.brand}; border-right: 1px solid ${colours.brand} }
  .block { display: flow-root; width: 547pt; padding-left: 84pt; ${face('regular', 11.5, 1.42)}; color: ${colours.muted} }
  .foot { position: absolute; top: 800pt; left: 84pt; right: 48pt; display: flex; gap: 20pt; justify-content: space-between }

  h1 { ${face('bold', 46, 1.04)} }
  h1.long { font-size: 28pt }
  h2 { ${face('bold', 25, 1.1)}; color: ${colours.ink}; text-wrap: balance }
  h3, .title { ${face('bold', 13.5, 1.25)}; color: ${colours.ink} }
  h3 { padding: 6pt 0 4pt }
  .lead { ${face('regular', 14, 1.4)} }
  .label, .note { ${face('mono', 7.5, 1.6)}; color: ${colours.muted} }
  .label { color: ${colours.brand}; text-transform: uppercase }
  .folio { position: absolute; left: -48pt }
  .pen { color: ${colours.pen} }

  .stack { position: relative; display: flex; flex-direction: column; gap: 3pt }
  .columns { display: flex; gap: 20pt }
  .columns > * { flex: 1 1 0; min-width: 0 }
  .ruled { border-top: 1px solid ${colours.rule}; padding: 9pt 0 }
  .section { gap: 6pt; margin-top: 30pt; padding-bottom: 14pt }
  .margin-rule + .block .section { margin-top: 0 }
  .paragraph, .section .lead { padding-right: 40pt }
  .paragraph { padding-bottom: 7pt; color: ${colours.ink} }
  .columns > .name { flex: 0 0 130pt }
  .lines { white-space: pre-line }
  .total { ${face('regular', 32, 1.3)}; color: ${colours.ink}; padding-top: 4pt; border-top: 1px solid; border-bottom: 4px double }
  .total.long { font-size: 20pt }
  .totals { gap: 6pt; padding-bottom: 12pt }
  .continued { padding-bottom: 9pt }
  .table-head { padding-bottom: 5pt; text-transform: uppercase }
  .table-row { padding: 6pt 0 }
  .table-row > :first-child { font-weight: 600; color: ${colours.ink} }
  .table-row.last { padding-bottom: 16pt }
  .quote { margin: 4pt 0 10pt; padding: 14pt 18pt 12pt; background: ${colours.band}; color: ${colours.ink} }
  .contents { position: relative; display: flex; gap: 20pt; justify-content: space-between; align-items: center; padding: 9pt 0; border-bottom: 1px solid ${colours.rule} }
  .contents .pen, .foot span { flex: none; white-space: nowrap }

  .cloth { position: relative; width: ${SHEET.width}px; padding: 36pt 142pt 40pt 84pt; display: flex; flex-direction: column; gap: 11pt; background: ${colours.cloth} }
  .stitches { position: absolute; top: 0; right: 0; bottom: 0; width: ${CLOTH.stitched}px; overflow: hidden }
  .cloth h1, .cloth h2, .cloth .title { color: ${colours.onCloth} }
  .cloth .label, .cloth .lead { color: ${colours.mutedOnCloth} }
  .cloth .note { color: ${colours.haldi} }
  .cover { position: absolute; top: 0; height: ${CLOTH.cover}px; padding-top: ${SHEET.top}px; padding-bottom: 52pt; gap: 14pt }
  .masthead { display: flex; align-items: center; gap: 12pt; margin-bottom: auto }
  .masthead img { flex: none }
  .cover .title { font-size: 19pt; line-height: 1.1 }
  .closing .columns { flex-wrap: wrap; row-gap: 8pt }
  .closing .columns > * { flex: 1 1 auto }
  .cover .label { font-size: 9pt }
  .cover .lead { font-size: 14.5pt; text-wrap: balance }
  .below-cover { height: ${CONTENTS_TOP - SHEET.top}px }
  .sheet .closing { position: absolute; bottom: 0 }
  ${FOR_SCRIPT[script] ?? ''}
`;
