import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Icon } from '../../web/ui/Icon.tsx';
import { SheetCard } from '../../web/ui/SheetCard.tsx';
import { Ticks } from '../../web/ui/Ticks.tsx';
import type { BlockProps } from '../index.ts';
import { CardPicture } from '../picture/Parts.tsx';
import { InCurrency } from '../pricing/InCurrency.tsx';
import { WithCurrencySwitch } from '../pricing/WithCurrencySwitch.tsx';

export function ProductCards({ products, currencies }: BlockProps<'ProductCards'>): ReactNode {
  // Rows hold three cards. The first rows take two, as often as it takes to leave no gap at the end.
  const wideCards = (4 - ((products.length + 2) % 3) * 2) % 6;
  return (
    <WithCurrencySwitch currencies={currencies}>
      <ul className="grid grid-cols-1 gap-4 sm:grid-cols-2 lg:grid-cols-6">
        {products.map(({ address, title, description, features, cardPicture, icon, price }, index) => (
          <SheetCard
            key={address}
            title={title}
            href={address}
            // On a phone the first shows whole, and the rest read as a price list.
            className={clsx(index < wideCards ? 'lg:col-span-3' : 'lg:col-span-2', index > 0 && 'slim')}
            picture={
              cardPicture ? (
                <CardPicture parts={cardPicture} />
              ) : (
                icon && <Icon shape={icon} size={56} className="m-auto text-pen" />
              )
            }
            figure={
              price && (
                <p className="-mt-0.5 max-w-[55%] shrink-0 text-right text-[0.8125rem] leading-none text-muted">
                  <b className="block text-[1.75rem] tracking-[-0.02em] text-ink sm:text-[2rem]">
                    <InCurrency values={price.map(({ amount }) => amount)} />
                  </b>{' '}
                  <InCurrency values={price.map(({ period }) => period)} />
                </p>
              )
            }
          >
            <p className="when-slim:text-small">{description}</p>
            <Ticks items={features} className="space-y-1 text-small text-ink when-slim:hidden" />
          </SheetCard>
        ))}
      </ul>
    </WithCurrencySwitch>
  );
}
