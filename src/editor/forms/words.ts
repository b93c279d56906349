import { capitalised } from '../../common/capitalised.ts';
import { looseName } from '../../common/loose-name.ts';
import { isRecord } from '../../common/values.ts';

const NAMING_KEYS = ['name', 'title', 'label', 'heading', 'question'];

/** "monthlyPrice" and "monthly-price" read "Monthly price". */
export const labelOf = (key: string): string =>
  capitalised(
    key
      .replace(/(?<=[a-z\d])[A-Z](?![A-Z])/g, (capital) => ` ${capital.toLowerCase()}`)
      .replace(/[_-]+/g, ' '),
  );

export const isSameName = (a: string, b: string): boolean => a === b || looseName(a) === looseName(b);

/** A few words that tell a folded value from its neighbours. */
export function summaryOf(value: unknown): string {
  if (Array.isArray(value)) return value.slice(0, 6).map(summaryOf).filter(Boolean).join(', ');
  if (!isRecord(value)) return String(value ?? '').slice(0, 120);
  const parts = [...NAMING_KEYS.map((key) => value[key]), ...Object.values(value)];
  return summaryOf(parts.find((part) => part && typeof part !== 'object') ?? parts.find(Boolean));
}
