import { Icon as LucideIcon, type IconNode } from 'lucide-react';
import type { ReactNode } from 'react';
import type { IconShape } from '../../model/assets.ts';

interface IconProps {
  shape: IconShape | undefined;
  size?: number;
  className?: string;
}

/** An icon that a writer chose by name. */
export function Icon({ shape, size = 22, className = '' }: IconProps): ReactNode {
  if (!shape) return null;
  const iconNode = shape.map(([tag, attributes], key) => [
    tag,
    { ...attributes, key: String(key) },
  ]) as IconNode;
  return <LucideIcon iconNode={iconNode} size={size} strokeWidth={1.6} className={`shrink-0 ${className}`} />;
}
