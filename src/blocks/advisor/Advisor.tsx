import { useId, type ReactNode } from 'react';
import type { BlockProps } from '../index.ts';
import { AdvisorBox } from './AdvisorBox.island.tsx';

export function Advisor(props: BlockProps<'Advisor'>): ReactNode {
  return <AdvisorBox {...props} id={useId()} />;
}
