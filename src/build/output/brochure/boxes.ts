import { balance, typeset, type Run, type TextStyle } from '../drawing/typeset.ts';

export type Pdf = PDFKit.PDFDocument;

/** Something measured, which can be drawn anywhere. A page never breaks inside one. */
export interface Box {
  height: number;
  draw(pdf: Pdf, x: number, y: number): void;
  keepWithNext?: boolean;
  /** Empty space, which never starts a page. */
  isGap?: boolean;
}

export const gap = (height: number): Box => ({ height, draw: () => undefined, isGap: true });

export const rule = (width: number, colour: string, height = 0.6): Box => ({
  height,
  draw: (pdf, x, y) => void pdf.rect(x, y, width, height).fill(colour),
});

function line(runs: Run[], { size, leading, colour }: TextStyle): Box {
  return {
    height: size * leading,
    draw(pdf, x, y) {
      const baseline = y + size * (leading / 2 + 0.33);
      pdf.fontSize(size).fillColor(colour);
      for (const run of runs) {
        pdf.font(run.file).text(run.text, x, baseline, { lineBreak: false, baseline: 'alphabetic' });
        x += run.width * size;
      }
    },
  };
}

export const lines = (words: string | undefined, style: TextStyle, width: number): Box[] =>
  typeset(words ?? '', style, width).map((runs) => line(runs, style));

export function stack(boxes: Box[], spacing = 0): Box {
  const filled = boxes.filter(({ height }) => height > 0);
  return {
    height: Math.max(
      0,
      filled.reduce((sum, { height }) => sum + height + spacing, -spacing),
    ),
    draw(pdf, x, y) {
      for (const box of filled) {
        box.draw(pdf, x, y);
        y += box.height + spacing;
      }
    },
  };
}

export const text: (...args: Parameters<typeof lines>) => Box = (...args) => stack(lines(...args));

export const heading = (words: string, style: TextStyle, width: number): Box =>
  stack(balance(words, style, width).map((runs) => line(runs, style)));

/** Boxes side by side, each at its distance from the left. */
export function beside(...cells: [left: number, box: Box][]): Box {
  return {
    height: Math.max(0, ...cells.map(([, box]) => box.height)),
    draw: (pdf, x, y) => cells.forEach(([left, box]) => box.draw(pdf, x + left, y)),
  };
}

export const linked = (box: Box, width: number, url: string): Box => ({
  height: box.height,
  draw(pdf, x, y) {
    box.draw(pdf, x, y);
    pdf.link(x, y, width, box.height, url);
  },
});
