import clsx from 'clsx';
import type { ReactNode } from 'react';
import { cellsOf, isStarred } from '../../common/picture-text.ts';
import type { BlockProps } from '../index.ts';
import { Inked, lineNumber, Marked } from './Writing.tsx';

export function Message({ text, from, agent }: BlockProps<'Message'>): ReactNode {
  return (
    <div
      className={clsx(
        'sheet w-fit max-w-[88%] rounded-xl px-4 pt-3 pb-2.5 text-card leading-[1.35] on-card:max-w-[94%] on-card:px-3 on-card:pt-2 on-card:pb-1.5 on-card:text-[0.9375rem] on-card:leading-tight',
        agent ? 'ml-auto rounded-br-xs border-pen text-pen' : 'rounded-bl-xs',
      )}
    >
      {from && <p className="note mb-1 text-[0.6875rem] text-muted on-card:hidden">{from}</p>}
      <p>
        <Marked text={text} />
      </p>
    </div>
  );
}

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

export function Screen({ title, tabs, figures, rows, buttons, phone }: BlockProps<'Screen'>): ReactNode {
  return (
    <div
      data-phone={phone || undefined}
      className={clsx(
        'sheet overflow-hidden text-[0.9375rem] leading-tight',
        phone
          ? 'mx-auto w-full max-w-72 rounded-3xl border-5 border-(--casing) pb-2'
          : 'rounded-md border-edge',
      )}
    >
      {phone && <div className="mx-auto h-3 w-16 rounded-b-lg bg-(--casing)" />}
      <p className={clsx('px-3.5 pt-3 pb-2 font-semibold', !phone && 'bg-(--casing) text-(--on-cloth)')}>
        {title}
      </p>
      {tabs.length > 0 && (
        <p className="flex flex-wrap gap-x-4 px-3.5 text-[0.875rem] text-muted">
          {tabs.map((tab, index) => (
            <span key={index} className="border-brand pt-2.5 pb-1.5 first:border-b-2 first:text-ink">
              {tab}{' '}
            </span>
          ))}
        </p>
      )}
      {figures.length > 0 && (
        <dl className="flex divide-x divide-rule border-t border-rule">
          {figures.map(cellsOf).map(([label, value = ''], index) => (
            <div key={index} className="flex min-w-0 flex-auto flex-col-reverse justify-end gap-0.5 p-3">
              <dt className="text-[0.8125rem] text-muted">{label}</dt>
              <dd className="text-h3">
                <Inked text={value} />
              </dd>
            </div>
          ))}
        </dl>
      )}
      {rows.map(cellsOf).map(([name = '', detail, status], index) => (
        <div
          key={index}
          className="flex items-center justify-between gap-3 border-t border-rule px-3.5 py-2.5"
        >
          <p className="min-w-0">
            <b className="block">
              <Inked text={name} />{' '}
            </b>
            {detail && (
              <span className="text-[0.875rem] text-muted">
                <Inked text={detail} />
              </span>
            )}
          </p>
          {status && (
            <p
              className={clsx(
                'max-w-[45%] shrink-0 overflow-hidden rounded-xl border px-2.5 pt-1 pb-0.5 text-center text-[0.8125rem]',
                isStarred(status) ? 'border-pen' : 'border-edge',
                status.startsWith('==') && 'border-haldi bg-haldi',
              )}
            >
              <Inked text={status} />
            </p>
          )}
        </div>
      ))}
      {buttons.length > 0 && (
        <p className="flex gap-2 border-t border-rule p-3">
          {buttons.map((label, index) => (
            <span
              key={index}
              className="grow rounded-[4px] border border-edge px-2 pt-2 pb-1.5 text-center first:bg-wash first:font-semibold"
            >
              {label}{' '}
            </span>
          ))}
        </p>
      )}
    </div>
  );
}

/** A row of boxes, each joined by a line to the middle of one edge. */
function Ends({ names, isAbove }: { names: string[]; isAbove?: boolean }): ReactNode {
  const paths = names.map((_, index) => `M${(100 * (index + 0.5)) / names.length} 0V14H50V32`);
  return (
    <div className={clsx('flex', isAbove ? 'flex-col' : 'flex-col-reverse')}>
      <ul className="flex gap-1.5">
        {names.map((name, index) => (
          <li
            key={index}
            className="sheet grid min-w-0 flex-1 place-items-center border-edge px-1 pt-2.5 pb-2 wrap-anywhere"
          >
            <span>
              <Marked text={name} />
            </span>
          </li>
        ))}
      </ul>
      <svg
        aria-hidden
        viewBox="0 0 100 32"
        preserveAspectRatio="none"
        className={clsx('plot h-9 w-full stroke-pen on-card:h-4', !isAbove && '-scale-y-100')}
      >
        <path d={paths.join('')} strokeWidth={1.5} />
      </svg>
    </div>
  );
}

export function Route({ from, through, to }: BlockProps<'Route'>): ReactNode {
  return (
    <div className="text-center text-[0.875rem] leading-tight sm:text-small on-card:text-[0.875rem]">
      <Ends names={from} isAbove />
      <p className="mx-auto w-fit max-w-[88%] rounded-xl bg-pen px-4 pt-3 pb-2.5 font-medium text-sheet on-card:pt-1.5 on-card:pb-1">
        {through}
      </p>
      <Ends names={to} />
    </div>
  );
}
