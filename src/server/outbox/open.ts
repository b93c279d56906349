import { publicApiUrl, deskAddress, type Build } from '../own-address.ts';
import type { Definition, Failure, Sender } from '../destinations/define.ts';
import { destinations } from '../destinations/index.ts';
import { safeReason } from '../secrets.ts';
import type { Settings } from '../settings.ts';
import { enrol, type Delivery } from '../store/deliveries.ts';
import { listenTo, type Notice } from '../store/notices.ts';
import type { Store } from '../store/sql.ts';

/** One that is set up. Its `send` and `tell` never reject, and give no reason that holds a secret. */
export interface Destination extends Definition, Omit<Sender, 'send' | 'tell'> {
  send(batch: Delivery[], hasDesk: boolean): Promise<Failure | undefined>;
  tell(notice: Notice, hasDesk: boolean): Promise<Failure | undefined>;
}

/** Names each setting that would turn a destination on. */
export const anySwitch = (): string => destinations.map(({ needs }) => needs[0]).join(' or ');

async function safely(
  secrets: string[],
  call: () => Promise<Failure | undefined> | undefined,
): Promise<Failure | undefined> {
  const failure = await Promise.resolve()
    .then(call)
    .catch(({ message }: Error): Failure => ({ reason: message, kind: 'unclear', maybeArrived: true }));
  if (!failure) return undefined;
  const advice = failure.advice ? ` (${failure.advice})` : '';
  return { ...failure, reason: safeReason(failure.reason, secrets) + advice };
}

export function openDestinations(
  settings: Settings,
  getTimeZone: () => string | undefined,
  getBuild?: () => Build | undefined,
): Destination[] {
  const deskUrlIf = (hasDesk: boolean): string | undefined =>
    hasDesk ? deskAddress(settings, getBuild?.()) : undefined;
  const getApiUrl = (): string => publicApiUrl(settings, getBuild?.());
  return destinations
    .filter(({ needs }) => needs[0] in settings)
    .map((definition) => {
      const sender = definition.open(settings, getTimeZone, getApiUrl);
      const secrets = definition.secrets(settings);
      return {
        ...definition,
        ...sender,
        send: (batch, hasDesk) => safely(secrets, () => sender.send(batch, deskUrlIf(hasDesk))),
        tell: (notice, hasDesk) => safely(secrets, () => sender.tell?.(notice, deskUrlIf(hasDesk))),
      };
    });
}

/** Sees that the database queues all that the destination takes and hears of, beginning with the backlog. */
export async function openQueues(store: Store, { name, hears = [] }: Destination): Promise<void> {
  await enrol(store, name);
  for (const topic of hears) await listenTo(store, name, topic);
}
