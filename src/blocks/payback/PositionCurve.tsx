import type { ReactNode } from 'react';
import { fill } from '../../common/fill.ts';
import type { Setup } from './entries.ts';
import { HEIGHT, plotOf } from './plot.ts';
import { NO_FIGURE, type Result } from './result.ts';

const AXIS = HEIGHT - 22;

/** The position month by month. Only the lines stretch with the page, so the labels keep their size. */
export function PositionCurve({
  result,
  words,
}: {
  result: Result;
  words: Setup['words']['result'];
}): ReactNode {
  const { sum, month, formats } = result;
  const { months, points, zero, breakEven } = plotOf(sum, month);
  const area = (side: typeof Math.min): string =>
    `0,${zero} ${points.map(([x, y]) => `${x},${side(y, zero)}`).join(' ')} 100,${zero}`;
  const count = formats.number(months);
  // The line rises through its mark, which leaves room below to the right and above to the left.
  const isLate = (breakEven ?? 0) > 65;

  return (
    <figure className="note text-muted">
      <figcaption>
        {fill(words.curve, { count, amount: sum ? formats.money(sum.position(months)) : NO_FIGURE })}
      </figcaption>
      <svg aria-hidden width="100%" height={HEIGHT} overflow="visible" fill="currentColor">
        {[0, 1, 2, 3].map((third) => {
          const x = `${Math.round((third * 1000) / 3) / 10}%`;
          const at = formats.number((third * months) / 3);
          return (
            <g key={third}>
              <line x1={x} x2={x} y1={12} y2={AXIS} stroke="var(--rule)" />
              <text x={x} y={HEIGHT - 4} textAnchor={third === 0 ? 'start' : third === 3 ? 'end' : 'middle'}>
                {third === 0 ? words.month : at}
              </text>
            </g>
          );
        })}
        <svg viewBox={`0 0 100 ${HEIGHT}`} preserveAspectRatio="none" overflow="visible">
          <polygon points={area(Math.max)} fill="var(--danger)" opacity={0.18} />
          <polygon points={area(Math.min)} fill="var(--pen)" opacity={0.14} />
          <path d={`M0 ${zero}H100`} stroke="var(--ink)" vectorEffect="non-scaling-stroke" />
          <polyline
            points={points.join(' ')}
            fill="none"
            stroke="var(--pen)"
            strokeWidth={2.5}
            strokeLinejoin="round"
            vectorEffect="non-scaling-stroke"
          />
        </svg>
        <text x={5} y={zero - 8}>
          {(breakEven ?? 100) > 15 && formats.money(0)}
        </text>
        {breakEven !== undefined && (
          <g fill="var(--ink)">
            <circle
              cx={`${breakEven}%`}
              cy={zero}
              r={6}
              fill="var(--haldi)"
              stroke="var(--ink)"
              strokeWidth={1.5}
            />
            <text
              x={`${breakEven}%`}
              y={zero + (isLate ? -10 : 20)}
              dx={isLate ? -6 : 6}
              textAnchor={isLate ? 'end' : 'start'}
            >
              {month ? fill(words.breakEven, { month: formats.number(month) }) : words.atOnce}
            </text>
          </g>
        )}
      </svg>
    </figure>
  );
}
