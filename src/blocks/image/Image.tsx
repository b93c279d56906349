import type { ReactNode } from 'react';
import type { BlockProps } from '../index.ts';
import { Photo } from '../../web/ui/Photo.tsx';

export function Image({ src, alt, caption }: BlockProps<'Image'>): ReactNode {
  return (
    <figure className="max-w-3xl">
      <Photo image={src} alt={alt} className="border border-rule" />
      {caption && <figcaption className="note mt-3 text-muted">{caption}</figcaption>}
    </figure>
  );
}
