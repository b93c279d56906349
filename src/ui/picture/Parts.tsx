import type { ComponentType, CSSProperties, ReactNode } from 'react';
import { Calendar } from '../../blocks/Calendar.tsx';
import { Chart } from '../../blocks/Chart.tsx';
import { Flow } from '../../blocks/Flow.tsx';
import { Form } from '../../blocks/Form.tsx';
import { Ledger } from '../../blocks/Ledger.tsx';
import { Message } from '../../blocks/Message.tsx';
import type { PicturePart } from '../../schema/picture.ts';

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
