import { colours } from '../drawing/look.ts';
import { beside, gap, heading, lines, rule, stack, text, type Box } from './boxes.ts';
import type { Item, Part } from './content.ts';
import { styles, tinted, WIDTH } from './styles.ts';

const GUTTER = 20;
const ink = tinted(styles.body, colours.ink);
const pen = tinted(styles.note, colours.pen);

const ruled = (box: Box, width: number): Box => stack([rule(width, colours.rule), gap(9), box, gap(10)]);

function inColumns<Cell>(
  cells: Cell[],
  count: number,
  draw: (cell: Cell, width: number, index: number) => Box,
): Box[] {
  const width = (WIDTH - GUTTER * (count - 1)) / count;
  return Array.from({ length: Math.ceil(cells.length / count) }, (_, row) =>
    beside(
      ...cells
        .slice(row * count, (row + 1) * count)
        .map((cell, index): [number, Box] => [index * (width + GUTTER), draw(cell, width, index)]),
    ),
  );
}

function card({ label, title, text: words }: Item, width: number): Box {
  const parts = [
    text(label?.toUpperCase(), styles.label, width),
    text(title, styles.title, width),
    text(words, styles.body, width),
  ];
  return ruled(stack(parts, 3), width);
}

/** The description goes line by line, so that a long one can run over a page. */
function row({ label, title, text: words, figure }: Item): Box[] {
  const [left, width] = title ? [150, WIDTH - 150] : [0, WIDTH];
  const name = stack([text(title, styles.title, left - GUTTER), text(label, styles.note, left - GUTTER)], 2);
  const body = words.split('\n').flatMap((paragraph) => lines(paragraph, styles.body, width));
  const right = [...body, ...(figure ? [stack([gap(4), text(figure, pen, width)])] : [])];
  return [
    stack([rule(WIDTH, colours.rule), gap(9), beside([0, name], [left, stack(right.slice(0, 8))])]),
    ...right.slice(8).map((box) => beside([left, box])),
    gap(10),
  ];
}

function total({ title, label }: Item, width: number): Box {
  const line = rule(width, colours.ink);
  const figure = { ...styles.figure, size: title.length > 8 ? 20 : styles.figure.size };
  return stack([
    line,
    gap(4),
    text(title, figure, width),
    line,
    gap(1.4),
    line,
    gap(6),
    text(label, styles.body, width),
    gap(12),
  ]);
}

function table([head = [], ...rows]: string[][]): Box[] {
  const isComparison = head[0] === '';
  const cellStyle = (index: number): typeof ink =>
    index === 0
      ? { ...ink, face: 'bold' }
      : isComparison && index === 2
        ? tinted(ink, colours.pen)
        : styles.body;
  const top = inColumns(head, head.length, (cell, width) => text(cell.toUpperCase(), styles.note, width));
  return [
    { ...stack([...top, gap(5)]), keepWithNext: true },
    ...rows.map((cells) => {
      const drawn = inColumns(cells.slice(0, head.length), head.length, (cell, width, index) =>
        text(cell, cellStyle(index), width),
      );
      return stack([rule(WIDTH, colours.rule), gap(6), ...drawn, gap(6)]);
    }),
  ];
}

function quote(words: string, by: string | undefined): Box[] {
  const inside = [
    gap(14),
    ...lines(words, tinted(styles.lead, colours.ink), WIDTH - 36),
    stack([gap(4), text(by, styles.note, WIDTH - 36)]),
    gap(12),
  ];
  return inside.map((box, index) => ({
    ...beside([0, rule(WIDTH, colours.band, box.height + 0.4)], [18, box]),
    height: box.height,
    keepWithNext: inside.length < 12 && index < inside.length - 1,
  }));
}

export function sectionHead({ label, title, lead }: Extract<Part, { kind: 'section' }>, folio: string): Box {
  const words = [
    text(label?.toUpperCase(), styles.label, WIDTH),
    heading(title, styles.section, WIDTH),
    text(lead, styles.lead, WIDTH - 40),
  ];
  return stack([beside([-48, text(folio, styles.note, 24)], [0, stack(words, 6)]), gap(14)]);
}

export function boxesOf(part: Exclude<Part, { kind: 'section' | 'closing' }>): Box[] {
  switch (part.kind) {
    case 'subheading':
      return [{ ...stack([gap(6), text(part.text, styles.title, WIDTH), gap(4)]), keepWithNext: true }];
    case 'paragraph':
      return [...lines(part.text, ink, WIDTH - 40), gap(7)];
    case 'grid':
      return inColumns(part.items, part.items.length % 3 === 0 ? 3 : 2, card);
    case 'rows':
      return part.items.flatMap(row);
    case 'totals':
      return inColumns(part.items, Math.min(4, Math.max(3, part.items.length)), total);
    case 'table':
      return [...table(part.rows), gap(10)];
    case 'quote':
      return [gap(4), ...quote(part.text, part.by), gap(10)];
  }
}
