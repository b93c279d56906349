import type { SiteData } from '../data/index.ts';
import { formatMoney } from '../facts.ts';

type Tool = SiteData['pricing']['tools'][number];

/** The monthly price of the tool whose page this is. */
export function priceAt(address: string, { pricing }: SiteData): string | undefined {
  const tool = pricing.tools.find(({ link }) => link === address);
  return tool && formatMoney(tool.price, pricing.currency);
}

export const toolText = ({ name, price, description }: Tool, { pricing, texts }: SiteData): string =>
  `${name}: ${formatMoney(price, pricing.currency)} ${texts.labels.perMonth}\n${description}`;
