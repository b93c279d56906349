import clsx from 'clsx';
import { ChevronDown } from 'lucide-react';
import { useEffect, useRef, useState, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import type { MenuId, Navigation } from '../../../model/views/shell.ts';
import { ArrowLink } from '../../ui/ArrowLink.tsx';
import { Link } from '../../ui/Link.tsx';
import { useFreshStart } from '../../ui/use-fresh-start.ts';
import { useLazy } from '../../ui/use-lazy.ts';
import { useDismiss } from './use-dismiss.ts';
import { useHoverIntent } from './use-hover-intent.ts';
import { useShell } from '../../ui/shell-context.ts';

const LEAVE_MS = 250;
const ITEM =
  'flex h-11 items-center gap-1 px-2 pt-0.5 text-small font-medium whitespace-nowrap -outline-offset-2 transition-colors hover:text-brand xl:px-2.5 xl:text-card crowded:px-2 crowded:text-small';

// Phones never show the panels, so they are no part of the first load.
const loadPanels = () => import('../menus/MenuPanel.tsx');

interface OpenMenu {
  id: MenuId;
  /** A menu opened by hover closes when the pointer leaves. A click keeps it open. */
  by: 'hover' | 'click' | 'arrow';
}

/** A hook for each menu, so that the one that was asked for opens again after the reload. */
function FreshStart({ id, isStuck, reopen }: { id: MenuId; isStuck: boolean; reopen(): void }): null {
  useFreshStart(id, isStuck, reopen);
  return null;
}

export function MenuBar({ navigation }: { navigation: Navigation }): ReactNode {
  const { texts } = useShell();
  const [open, setOpen] = useState<OpenMenu>();
  const [isApproached, setApproached] = useState(false);
  const { loaded, failed } = useLazy(isApproached || open !== undefined, navigation.panels, loadPanels);
  const bar = useRef<HTMLElement>(null);
  const leaveTimer = useRef<number>(undefined);
  // A menu that was closed under the pointer stays closed until the pointer leaves its button.
  const hovered = useRef<MenuId>(undefined);
  const intent = useHoverIntent('below');
  useDismiss(bar, open !== undefined, () => setOpen(undefined));

  useEffect(() => {
    const approach = ({ pointerType }: globalThis.PointerEvent): void => {
      if (pointerType === 'mouse' && bar.current?.offsetWidth) setApproached(true);
    };
    addEventListener('pointermove', approach, { once: true });
    return () => removeEventListener('pointermove', approach);
  }, []);

  function hover(event: PointerEvent, id: MenuId): void {
    if (event.pointerType !== 'mouse' || open?.id === id || hovered.current === id) return;
    const choose = (): void => {
      hovered.current = id;
      setOpen({ id, by: 'hover' });
    };
    if (open) intent.over(event, choose);
    else choose();
  }

  function leaveButton(): void {
    hovered.current = undefined;
    intent.cancel();
  }

  function leaveBar(): void {
    leaveTimer.current = window.setTimeout(
      () => setOpen((now) => (now?.by === 'hover' ? undefined : now)),
      LEAVE_MS,
    );
  }

  function toggle(id: MenuId): void {
    intent.cancel();
    hovered.current = id;
    setOpen(open?.id === id && open.by !== 'hover' ? undefined : { id, by: 'click' });
  }

  function enterByArrow(event: KeyboardEvent, id: MenuId): void {
    if (event.key !== 'ArrowDown') return;
    event.preventDefault();
    setOpen({ id, by: 'arrow' });
  }

  useEffect(() => {
    if (open?.by === 'arrow') bar.current?.querySelector<HTMLElement>('[data-panel] :is(a, button)')?.focus();
  }, [open, loaded]);

  return (
    <nav
      ref={bar}
      aria-label={texts.mainMenu}
      onPointerEnter={() => clearTimeout(leaveTimer.current)}
      onPointerLeave={leaveBar}
      onFocus={() => setApproached(true)}
      className="mr-1 h-full max-lg:hidden crowded:max-xl:hidden"
    >
      {open?.by === 'click' && (
        <div
          aria-hidden
          onClick={() => setOpen(undefined)}
          className="scrim hidden any-pointer-coarse:block"
        />
      )}
      {/* Links that do not fit take a second row, so that they never squeeze the name. */}
      <ul className="flex h-full flex-wrap content-center items-center justify-end *:-my-1.5">
        {navigation.menus.map(({ id, label, link }) => (
          <li key={id}>
            <button
              type="button"
              aria-expanded={open?.id === id}
              onPointerMove={(event) => hover(event, id)}
              onPointerLeave={leaveButton}
              onClick={() => toggle(id)}
              onFocus={() => setOpen(open?.id === id ? open : undefined)}
              onKeyDown={(event) => enterByArrow(event, id)}
              className={clsx(ITEM, 'needs-script aria-expanded:text-brand')}
            >
              {label}
              <ChevronDown
                size={14}
                className={clsx(
                  'transition-transform max-xl:hidden crowded:hidden',
                  open?.id === id && 'rotate-180',
                )}
              />
            </button>
            <noscript>
              <Link href={link} className={ITEM}>
                {label}
              </Link>
            </noscript>
            <FreshStart
              id={id}
              isStuck={failed && open?.id === id && open.by !== 'hover'}
              reopen={() => toggle(id)}
            />
            {open?.id === id && loaded && <loaded.code.MenuPanel id={id} menus={loaded.data} />}
            {open?.id === id && failed && (
              <div data-panel className="sheet absolute top-full px-5 py-3 shadow-panel">
                <ArrowLink label={label} link={link} />
              </div>
            )}
          </li>
        ))}
        {navigation.links.map(({ label, link }) => (
          <li key={label}>
            <Link
              href={link}
              className={ITEM}
              onFocus={() => setOpen(undefined)}
              onPointerMove={(event) => intent.over(event, () => setOpen(undefined))}
              onPointerLeave={leaveButton}
            >
              {label}
            </Link>
          </li>
        ))}
      </ul>
    </nav>
  );
}
