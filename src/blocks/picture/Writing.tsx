import { Fragment, type CSSProperties, type ReactNode } from 'react';

/** Its turn in the home picture's animation. */
export const lineNumber = (index: number): CSSProperties => ({ '--line': index }) as CSSProperties;

/** Text in which ==these words== are highlighted. */
export function Marked({ text }: { text: string }): ReactNode {
  return text.split(/==(.+?)==/).map((part, index) => (index % 2 ? <mark key={index}>{part}</mark> : part));
}

/** The same, where also *these words* are the machine's and ~~these~~ are crossed out. */
export function Inked({ text }: { text: string }): ReactNode {
  return text.split(/(==.+?==|~~.+?~~|\*.+?\*)/).map((part, index) => {
    if (index % 2 === 0) return <Fragment key={index}>{part}</Fragment>;
    const [Tag, className, width] = MARKS[part[0] as keyof typeof MARKS];
    return (
      <Tag key={index} className={className}>
        <Inked text={part.slice(width, -width)} />
      </Tag>
    );
  });
}

const MARKS = {
  '=': ['mark', '**:text-on-haldi', 2],
  '~': ['s', undefined, 2],
  '*': ['span', 'text-pen', 1],
} as const;

export function PartTitle({ children }: { children?: string }): ReactNode {
  return (
    children && (
      <p className="mt-1 mb-3 font-sans text-small font-semibold tracking-normal text-ink on-card:mt-0 on-card:mb-1.5 on-card:text-[0.8125rem] on-card:font-normal on-card:text-muted">
        {children}
      </p>
    )
  );
}
