import { colours } from '../drawing/look.ts';
import type { TextStyle } from '../drawing/typeset.ts';

/** A4, in points. `rule` is where the red margin rule stands. */
export const PAGE = { width: 595.28, height: 841.89, rule: 62, left: 84, top: 58, bottom: 776 };
export const WIDTH = PAGE.width - PAGE.left - 48;

export const styles = {
  display: { face: 'bold', size: 46, leading: 1.04, colour: colours.onCloth },
  figure: { face: 'regular', size: 32, leading: 1.3, colour: colours.ink },
  section: { face: 'bold', size: 25, leading: 1.1, colour: colours.ink },
  title: { face: 'bold', size: 13.5, leading: 1.25, colour: colours.ink },
  lead: { face: 'regular', size: 14, leading: 1.4, colour: colours.muted },
  body: { face: 'regular', size: 11.5, leading: 1.42, colour: colours.muted },
  label: { face: 'mono', size: 7.5, leading: 1.6, colour: colours.brand },
  note: { face: 'mono', size: 7.5, leading: 1.6, colour: colours.muted },
} satisfies Record<string, TextStyle>;

export const tinted = (style: TextStyle, colour: string): TextStyle => ({ ...style, colour });
