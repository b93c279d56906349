import type { ReactNode } from 'react';
import { LedgerRow, LedgerRows } from '../../web/ui/LedgerRow.tsx';
import { Card } from '../cards/Card.tsx';
import { Cards } from '../cards/Cards.tsx';
import type { BlockProps } from '../index.ts';

export function Listing({ look, pages }: BlockProps<'Listing'>): ReactNode {
  const [List, Item] = look === 'rows' ? [LedgerRows, LedgerRow] : [Cards, Card];
  return (
    <List>
      {pages.map(({ address, title, description, note }) => (
        <Item key={address} title={title} href={address} label={note} figure={note}>
          {description}
        </Item>
      ))}
    </List>
  );
}
