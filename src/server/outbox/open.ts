import type { Definition, Failure, Sender } from '../destinations/define.ts';
import { destinations } from '../destinations/index.ts';
import { safeReason } from '../secrets.ts';
import type { Settings } from '../settings.ts';

/** One that is set up. Its `send` never rejects, and gives no reason that holds a secret. */
export type Destination = Definition & Sender;

/** Names each setting that would turn a destination on. */
export const anySwitch = (): string => destinations.map(({ needs }) => needs[0]).join(' or ');

export function openDestinations(settings: Settings, getTimeZone: () => string | undefined): Destination[] {
  return destinations
    .filter(({ needs }) => needs[0] in settings)
    .map((definition) => {
      const sender = definition.open(settings, getTimeZone);
      const send: Sender['send'] = async (batch) => {
        const failure = await sender
          .send(batch)
          .catch(({ message }: Error): Failure => ({ reason: message, kind: 'unclear', maybeArrived: true }));
        if (!failure) return undefined;
        const advice = failure.advice ? ` (${failure.advice})` : '';
        return { ...failure, reason: safeReason(failure.reason, definition.secrets(settings)) + advice };
      };
      return { ...definition, ...sender, send };
    });
}
