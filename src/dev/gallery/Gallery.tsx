import type { ReactNode } from 'react';
import { Band } from '../../web/ui/Band.tsx';
import { Specimen, type SpecimenProps } from './Specimen.tsx';
import styles from './gallery.css?inline';

export function Gallery({ view: families }: { view: SpecimenProps[] }): ReactNode {
  return (
    <>
      {/* Tailwind does not scan this folder, so that nothing of the gallery reaches the public site. */}
      <style>{styles}</style>
      <Band className="border-t-0">
        <div className="space-y-6">
          <h1 className="text-h2">Blocks</h1>
          <p className="text-lead text-muted">
            Copy the text of a block into a page, and change the words. This gallery is only in the preview.
          </p>
          <nav aria-label="Blocks" className="flex flex-wrap gap-2">
            {families.map(({ name }) => (
              <a key={name} href={`#${name}`} className="tag hover:text-brand">
                {name}
              </a>
            ))}
          </nav>
        </div>
      </Band>
      {families.map((family) => (
        <Specimen key={family.name} {...family} />
      ))}
    </>
  );
}
