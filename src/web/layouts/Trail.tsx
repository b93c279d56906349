import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LabelledLink } from '../../model/fields.ts';
import { Link } from '../ui/Link.tsx';

interface TrailProps {
  parent?: LabelledLink;
  label?: string;
  /** Where the label leads. */
  link?: string;
}

/** The label over a headline, after the way back to the page's list. */
export function Trail({ parent, label, link }: TrailProps): ReactNode {
  return (
    <p className="label flex flex-wrap items-center gap-x-3 gap-y-1 text-brand">
      {parent && (
        <Link
          href={parent.link}
          className="-my-3.5 flex items-center gap-1.5 py-3.5 text-muted underline-offset-4 hover:underline print:hidden"
        >
          <ArrowLeft size={14} />
          {parent.label}
        </Link>
      )}
      {parent && label && (
        <span aria-hidden className="text-muted print:hidden">
          /
        </span>
      )}
      {link ? (
        <Link href={link} className="-my-3.5 py-3.5 underline-offset-4 hover:underline">
          {label}
        </Link>
      ) : (
        label && <span>{label}</span>
      )}
    </p>
  );
}
