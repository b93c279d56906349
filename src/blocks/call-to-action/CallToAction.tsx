import type { ReactNode } from 'react';
import type { BlockProps } from '../index.ts';

export function CallToAction({ title, text, children }: BlockProps<'CallToAction'>): ReactNode {
  return (
    <section className="folio cloth stitched before:inset-x-0 before:bottom-1 before:h-14 lg:before:inset-y-0 lg:before:left-[64%] lg:before:h-auto print:hidden">
      <div className="wrap after:hidden max-lg:pb-28">
        <div className="space-y-5 lg:max-w-[58%]">
          <h2 className="text-h2">{title}</h2>
          {text && <p className="max-w-[46ch] text-lead text-muted">{text}</p>}
          <div className="flex flex-wrap gap-3 pt-3 max-sm:*:grow">{children}</div>
        </div>
      </div>
    </section>
  );
}
