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
            className={index < wideCards ? 'lg:col-span-3' : 'lg:col-span-2'}
            picture={
              cardPicture ? (
                <CardPicture parts={cardPicture} />
              ) : (
                icon && <Icon shape={icon} size={56} className="m-auto text-pen" />
              )
            }
            foot={
              price && (
                <p className="note border-t border-rule pt-3.5 font-medium text-pen">
                  <InCurrency values={price.map(({ line }) => line)} />
                </p>
              )
            }
          >
            <p>{description}</p>
            <Ticks items={features} className="space-y-1 text-small text-ink" />
          </SheetCard>
        ))}
      </ul>
    </WithCurrencySwitch>
  );
}
