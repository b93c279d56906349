import type { ReactNode } from 'react';
import { drawable } from '../../../common/drawable.ts';
import type { Item, Part } from './content.ts';

/** A page never breaks inside a block. */
export interface Block {
  node: ReactNode;
  keepWithNext?: boolean;
}

/** A text too long to keep on one page, cut at the ends of its sentences where it has any. */
const piecesOf = (text: string): string[] =>
  text.match(/.{1,1200}$|.{1,1200}[.?!।\n]\s|.{1,1200}\s|.{1,1200}/gsu) ?? [''];

export const Line = ({ kind, text }: { kind?: string; text?: string }): ReactNode =>
  text ? <p className={kind}>{drawable(text)}</p> : null;

function inColumns(items: Item[], count: number, kind: string, cell: (item: Item) => ReactNode): ReactNode[] {
  return Array.from({ length: Math.ceil(items.length / count) }, (_, row) => (
    <div className="columns">
      {Array.from({ length: count }, (_, column) => items[row * count + column]).map((item) => (
        <div className={item && `stack ${kind}`}>{item && cell(item)}</div>
      ))}
    </div>
  ));
}

const card = ({ label, title, text }: Item): ReactNode => (
  <>
    <Line kind="label" text={label} />
    <Line kind="title" text={title} />
    <Line text={text} />
  </>
);

const total = ({ title, label }: Item): ReactNode => (
  <>
    <Line kind={title.length > 8 ? 'total long' : 'total'} text={title} />
    <Line text={label} />
  </>
);

const row = ({ label, title, text, figure }: Item): ReactNode[] =>
  piecesOf(text).map((piece, index, pieces) => (
    <div className={index === 0 ? 'columns ruled' : 'columns continued'}>
      {title && (
        <div className="stack name">
          {index === 0 && [<Line kind="title" text={title} />, <Line kind="note" text={label} />]}
        </div>
      )}
      <div className="stack">
        <Line kind="lines" text={piece.trim()} />
        {index === pieces.length - 1 && <Line kind="note pen" text={figure} />}
      </div>
    </div>
  ));

function table([head = [], ...rows]: string[][]): ReactNode[] {
  const isComparison = head[0] === '';
  return [
    <div className="columns table-head">
      {head.map((cell) => (
        <div>
          <Line kind="note" text={cell} />
        </div>
      ))}
    </div>,
    ...rows.map((cells, index) => (
      <div className={index === rows.length - 1 ? 'columns ruled table-row last' : 'columns ruled table-row'}>
        {head.map((_, column) => (
          <div>
            <Line kind={isComparison && column === 2 ? 'pen' : undefined} text={cells[column]} />
          </div>
        ))}
      </div>
    )),
  ];
}

function nodesOf(part: Part, folio: string): ReactNode[] {
  switch (part.kind) {
    case 'section':
      return [
        <div className="stack section" id={`section-${folio}`}>
          <Line kind="note folio" text={folio} />
          <Line kind="label" text={part.label} />
          <h2>{drawable(part.title)}</h2>
          <Line kind="lead" text={part.lead} />
        </div>,
      ];
    case 'subheading':
      return [<h3>{drawable(part.text)}</h3>];
    case 'paragraph':
      return piecesOf(part.text).map((piece) => <Line kind="paragraph" text={piece} />);
    case 'grid':
      return inColumns(part.items, part.items.length % 3 === 0 ? 3 : 2, 'ruled', card);
    case 'rows':
      return part.items.flatMap(row);
    case 'totals':
      return inColumns(part.items, Math.min(4, Math.max(3, part.items.length)), 'totals', total);
    case 'table':
      return table(part.rows);
    case 'quote':
      return piecesOf(part.text).map((piece, index, pieces) => (
        <div className="stack quote">
          <Line kind="lead" text={piece} />
          {index === pieces.length - 1 && <Line kind="note" text={part.by} />}
        </div>
      ));
    case 'closing':
      return [];
  }
}

export const blocksOf = (part: Part, folio: string): Block[] =>
  nodesOf(part, folio).map((node, index) => ({
    node: <div className="block">{node}</div>,
    keepWithNext: index === 0 && ['section', 'subheading', 'table'].includes(part.kind),
  }));
