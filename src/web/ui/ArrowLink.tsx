import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LabelledLink } from '../../model/fields.ts';
import { Link } from './Link.tsx';

export function ArrowLink({ label, link }: LabelledLink): ReactNode {
  return (
    <Link
      href={link}
      className="link inline-flex items-center gap-1.5 py-1 font-medium pointer-coarse:min-h-11"
    >
      {label}
      <ArrowRight size={16} className="shrink-0" />
    </Link>
  );
}
