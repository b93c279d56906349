import { ChevronRight } from 'lucide-react';
import { useState, type PropsWithChildren, type ReactNode } from 'react';
import { isWithin, type Path } from '../../patch/patch.ts';
import { nameOf, useForm, type Target } from './form.ts';
import { MarkCount } from './Marks.tsx';

/** Whether a fold is open. It opens when the focus is sent to something that it holds. */
export function useOpen(holds: Path[], startsOpen = false): [boolean, (isOpen: boolean) => void] {
  const { target } = useForm();
  const [isOpen, setIsOpen] = useState(startsOpen);
  const [seen, setSeen] = useState<Target>();
  if (target !== seen) {
    setSeen(target);
    const isInside = (path: Path): boolean =>
      !!target && isWithin(target.path, path) && (!target.part || target.path.length > path.length);
    if (holds.some(isInside)) setIsOpen(true);
  }
  return [isOpen, setIsOpen];
}

interface HeadProps {
  title: string;
  summary?: string;
  holds: Path[];
  isOpen: boolean;
  onToggle(isOpen: boolean): void;
}

export function FoldHead({ title, summary, holds, isOpen, onToggle }: HeadProps): ReactNode {
  const marks = useForm().marks.filter((mark) => holds.some((path) => isWithin(mark.path, path)));
  return (
    <button
      type="button"
      data-fold
      aria-expanded={isOpen}
      className="fold-head"
      onClick={() => onToggle(!isOpen)}
    >
      <ChevronRight size={18} className="text-muted" />
      <span className="min-w-0 grow truncate text-muted">
        <b className="mr-1.5 text-ink">{title}</b>{' '}
        {!isOpen && summary?.toLowerCase() !== title.toLowerCase() && summary}
      </span>
      {!isOpen && <MarkCount marks={marks} />}
    </button>
  );
}

type FoldProps = PropsWithChildren<{
  path: Path;
  title: string;
  summary?: string;
  startsOpen?: boolean;
  tools?: ReactNode;
}>;

/** A line that stands for a value, whose fields are drawn only while it is open. */
export function Fold({ path, title, summary, startsOpen, tools, children }: FoldProps): ReactNode {
  const [isOpen, setIsOpen] = useOpen([path], startsOpen);
  return (
    <div data-path={nameOf(path)} className="fold">
      <div className="flex items-center">
        <FoldHead title={title} summary={summary} holds={[path]} isOpen={isOpen} onToggle={setIsOpen} />
        {tools}
      </div>
      {isOpen && (
        <div role="group" aria-label={title} className="fold-body">
          {children}
        </div>
      )}
    </div>
  );
}
