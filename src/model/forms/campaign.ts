import { partsOfLink } from '../../common/link-parts.ts';
import type { Visit } from '../../common/visit.ts';

/** Google's three, then Microsoft's, Meta's, LinkedIn's, X's and TikTok's. boot.js knows them by their endings. */
const CLICK_IDS = ['gclid', 'gbraid', 'wbraid', 'msclkid', 'fbclid', 'li_fat_id', 'twclid', 'ttclid'];

/** The campaign that an address names. The rest of its query may be personal, and is dropped. */
export function campaignIn(address: string): Omit<Visit, 'referrer'> {
  const { path: landingPage, query: search } = partsOfLink(address);
  const query = new Map([...new URLSearchParams(search)].map(([name, value]) => [name.toLowerCase(), value]));
  const utm = (name: string): string => query.get(`utm_${name}`) ?? '';
  return {
    landingPage,
    utmSource: utm('source'),
    utmMedium: utm('medium'),
    utmCampaign: utm('campaign'),
    utmTerm: utm('term'),
    utmContent: utm('content'),
    clickId: CLICK_IDS.map((name) => query.get(name)).find(Boolean) ?? '',
  };
}
