import type { ComponentType, CSSProperties, ReactNode } from 'react';
import { Calendar } from './Calendar.tsx';
import { Chart } from './Chart.tsx';
import { Flow } from './Flow.tsx';
import { Form } from './Form.tsx';
import { Ledger } from './Ledger.tsx';
import { Message } from './Message.tsx';
import type { PicturePart } from '../../model/picture.ts';

const PARTS = { message: Message, flow: Flow, ledger: Ledger, chart: Chart, calendar: Calendar, form: Form };

/** Picture parts that were written in frontmatter. */
export function Parts({ parts }: { parts: PicturePart[] }): ReactNode {
  return parts.map((part, index) => {
    const Part = PARTS[part.type] as ComponentType<PicturePart>;
    return (
      <div key={index} className="part min-w-0" style={{ '--part': index } as CSSProperties}>
        <Part {...part} />
      </div>
    );
  });
}
