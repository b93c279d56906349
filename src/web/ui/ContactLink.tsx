import type { ReactNode } from 'react';

/** An email address or a phone number as a link; anything else as text. */
export function ContactLink({
  value,
  className = 'link pointer-coarse:py-3',
}: {
  value: string;
  className?: string;
}): ReactNode {
  const isPhone = /^\+?[\d\s()-]{7,}$/.test(value);
  if (!isPhone && !/^\S+@\S+$/.test(value)) return value;
  return (
    <a href={isPhone ? `tel:${value.replace(/[^\d+]/g, '')}` : `mailto:${value}`} className={className}>
      {value}
    </a>
  );
}
