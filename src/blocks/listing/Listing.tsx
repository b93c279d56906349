import type { ReactNode } from 'react';
import { Card, Cards } from '../cards/Cards.tsx';
import type { BlockProps } from '../index.ts';
import { Row, Rows } from '../rows/Rows.tsx';

export function Listing({ look, pages }: BlockProps<'Listing'>): ReactNode {
  const [List, Item] = look === 'rows' ? [Rows, Row] : [Cards, Card];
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
