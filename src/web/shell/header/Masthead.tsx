import clsx from 'clsx';
import type { ReactNode } from 'react';
import { isWordmark } from '../../../common/logo.ts';
import type { BrandData } from '../../../model/views/frame.ts';
import { BrandLogo } from '../BrandLogo.tsx';

const MARK = 'size-7 shrink-0 md:absolute md:left-[calc(var(--margin)/2-18px)] md:size-9';
/** With a set height, because an SVG may have a shape and no size. */
const WORDMARK = 'h-8 w-auto max-w-full min-w-0 object-left md:h-10 md:max-w-52 lg:max-xl:max-w-36';

const LONGEST_ON_ONE_LINE = 13;
/** What a 1024 px header has for the name, the menus and the words of its button. */
const ROOM_PX = 770;
const LANGUAGE_MENU_PX = 44;

/** Cut at the space nearest to the middle. */
function linesOf(name: string): string[] {
  const offCentre = (at: number): number => Math.abs(at - name.length / 2);
  const [cut] = [...name.matchAll(/ /g)]
    .map(({ index }) => index)
    .sort((a, b) => offCentre(a) - offCentre(b));
  return cut && name.length > LONGEST_ON_ONE_LINE ? [name.slice(0, cut), name.slice(cut + 1)] : [name];
}

/** A longer name is set smaller, and takes two lines beside the menus. It is never cut. */
function Name({ name }: { name: string }): ReactNode {
  const [first, second] = linesOf(name);
  const size = name.length > 26 ? 'text-[0.875rem] md:text-[1rem]' : 'text-[1.0625rem] md:text-[1.1875rem]';
  return (
    <span
      className={clsx(
        'min-w-0 pt-0.5',
        name.length > LONGEST_ON_ONE_LINE && `leading-[1.05] text-balance ${size}`,
      )}
    >
      {first}
      {second && <span className="lg:block">{` ${second}`}</span>}
    </span>
  );
}

/** From the average width of a letter. If that is short of the truth, the menus take a second row. */
function isCrowded(name: string, spellsName: boolean, labels: string[], room: number): boolean {
  const letters = Math.max(...linesOf(name).map(({ length }) => length));
  const nameWidth = spellsName ? 144 : letters * (name.length > LONGEST_ON_ONE_LINE ? 9 : 11.5);
  return labels.reduce((sum, { length }) => sum + length * 7.2 + 16, nameWidth) > room;
}

/** The link home. It is only ever HTML, so a logo adds no script. `labels` are those that share its row. */
export function Masthead({
  name,
  shortName = name,
  logo,
  logoDark,
  home,
  labels,
  hasLanguages,
}: BrandData & { labels: string[]; hasLanguages: boolean }): ReactNode {
  const spellsName = logo !== undefined && isWordmark(logo);
  const shape = spellsName ? WORDMARK : MARK;
  const room = ROOM_PX - (hasLanguages ? LANGUAGE_MENU_PX : 0);
  return (
    <a
      data-masthead
      data-crowded={isCrowded(shortName, spellsName, labels, room) ? '' : undefined}
      href={home}
      className="mr-auto flex min-h-11 min-w-0 items-center gap-2.5 pr-2 text-h3 font-bold tracking-[-0.02em] max-[23rem]:gap-2 max-[23rem]:pr-0 lg:shrink-0"
    >
      {!logo && <img src="/favicon.svg" alt="" width={36} height={36} className={MARK} />}
      {logo && (
        <BrandLogo
          image={logo}
          name={name}
          mayNeedPlate={!logoDark}
          isUrgent={!logoDark}
          className={clsx(shape, logoDark && 'for-light')}
        />
      )}
      {logoDark && <BrandLogo image={logoDark} name={name} className={clsx(shape, 'for-dark')} />}
      {!spellsName && <Name name={shortName} />}
    </a>
  );
}
