import type { ReactNode } from 'react';
import type { BlockProps } from '../index.ts';
import { lineNumber } from './cells.ts';

export function Flow({ steps }: BlockProps<'Flow'>): ReactNode {
  return (
    <ol className="note -my-2 ml-7 space-y-0.5 border-l-[1.5px] border-dashed border-pen py-4 pl-3.5 font-medium text-pen on-card:my-0 on-card:ml-5 on-card:py-1.5">
      {steps.map((step, index) => (
        <li key={index} style={lineNumber(index)}>
          {step}
        </li>
      ))}
    </ol>
  );
}
