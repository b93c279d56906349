import type { ReactNode } from 'react';
import type { ResponsiveImage } from '../../model/assets.ts';

interface PhotoProps {
  image: ResponsiveImage;
  alt: string;
  title?: string;
  sizes?: string;
  className?: string;
  /** For an image at the top of a page, which is not worth deferring. */
  isUrgent?: boolean;
}

export function Photo({
  image,
  alt,
  sizes = '(min-width: 64rem) 720px, 100vw',
  isUrgent,
  ...rest
}: PhotoProps): ReactNode {
  const { sources, ground, ...dimensions } = image;
  return (
    <picture className="contents">
      {sources.map((source) => (
        <source key={source.type} {...source} sizes={sizes} className="hidden" />
      ))}
      <img
        {...dimensions}
        {...rest}
        alt={alt}
        data-ground={ground}
        decoding="async"
        loading={isUrgent ? 'eager' : 'lazy'}
        fetchPriority={isUrgent ? 'high' : undefined}
      />
    </picture>
  );
}
