import type { ReactNode } from 'react';
import type { IconShape } from '../../model/assets.ts';
import { Icon } from './Icon.tsx';

export const FILTER_BUTTON =
  'sheet flex min-h-11 items-center gap-2 rounded-[4px] px-3 text-small font-medium hover:border-ink max-sm:*:hidden sm:px-3.5';

interface FilterButtonsProps {
  label: string;
  options: { id: string; label: string; icon?: IconShape }[];
  selected: string;
  onSelect(id: string): void;
}

export function FilterButtons({ label, options, selected, onSelect }: FilterButtonsProps): ReactNode {
  return (
    <div role="group" aria-label={label} className="needs-script flex flex-wrap gap-2">
      {options.map(({ id, label, icon }) => (
        <button
          key={id}
          type="button"
          aria-pressed={id === selected}
          onClick={() => onSelect(id)}
          className={`${FILTER_BUTTON} aria-pressed:border-ink aria-pressed:bg-ink aria-pressed:text-paper`}
        >
          <Icon shape={icon} size={16} />
          {label}
        </button>
      ))}
    </div>
  );
}
