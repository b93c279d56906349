import {
  cloneElement,
  createContext,
  isValidElement,
  use,
  useId,
  type ComponentType,
  type ReactNode,
} from 'react';
import { mapDeep } from '../../common/values.ts';

/** Gives the name by which the browser finds an island's script, and notes that the page needs it. */
export const NameIsland = createContext<(island: unknown) => string>(() => '');

/**
 * Makes a component run in the browser. Everything else in a page is only ever HTML.
 * It is the one export of a file named <Name>.island.tsx, and its props travel in the page as JSON.
 * An HTML element among them, such as <div>{children}</div>, travels as HTML alone, so it must always be drawn.
 */
export function island<Props extends object>(Part: ComponentType<Props>): ComponentType<Props> {
  if (!import.meta.env.SSR) return Part;
  return function Island(props: Props): ReactNode {
    const id = useId();
    const slots: unknown[] = [];
    const json = JSON.stringify(props, (_key, value) =>
      isValidElement(value) ? { $slot: id + slots.push(value) } : value,
    );
    const marked = mapDeep(props, (part) =>
      isValidElement<{ 'data-slot': string }>(part)
        ? cloneElement(part, { 'data-slot': id + (slots.indexOf(part) + 1) })
        : undefined,
    );
    return (
      <div data-island={use(NameIsland)(Island)} data-props={json}>
        <Part {...(marked as Props)} />
      </div>
    );
  };
}
