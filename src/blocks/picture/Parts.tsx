import type { ComponentType, CSSProperties, ReactNode } from 'react';
import type { PicturePart } from '../../model/picture.ts';
import { Bars, Chart, Curve } from './Charts.tsx';
import { Document, Excerpt, Form, Handwritten, Ledger } from './Papers.tsx';
import { Calendar, Schedule } from './Plans.tsx';
import { Flow, Message, Route, Screen } from './Screens.tsx';

const PARTS: Record<PicturePart['type'], unknown> = {
  message: Message,
  flow: Flow,
  ledger: Ledger,
  chart: Chart,
  calendar: Calendar,
  form: Form,
  document: Document,
  handwritten: Handwritten,
  excerpt: Excerpt,
  screen: Screen,
  route: Route,
  bars: Bars,
  curve: Curve,
  schedule: Schedule,
};

/** Draws picture parts that were written in frontmatter. */
export const drawParts = (parts: PicturePart[]): ReactNode[] =>
  parts.map((part, index) => {
    const Part = PARTS[part.type] as ComponentType<PicturePart>;
    return (
      <div key={index} className="part min-w-0" style={{ '--part': index } as CSSProperties}>
        <Part {...part} />
      </div>
    );
  });

/** A small sketch on a card. It only decorates the words beside it, so screen readers skip it. */
export function CardPicture({ parts }: { parts: PicturePart[] }): ReactNode {
  return (
    <div
      aria-hidden
      className="small-picture mx-auto grid w-full max-w-md content-center-safe gap-2 px-4 py-3"
    >
      {drawParts(parts)}
    </div>
  );
}
