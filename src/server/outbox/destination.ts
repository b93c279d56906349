import { printableLine } from '../printable.ts';
import { revealsSecret } from '../secrets.ts';
import type { Delivery, DestinationName } from '../store/deliveries.ts';

export interface Failure {
  /** For the owner. It never holds a secret. */
  reason: string;
  /**
   * Whose fault it is, which decides who waits. The enquiry's: `refused` for good, or `put off` for now.
   * The destination's: it is `down`, or its `set-up` needs the owner. Either's: `unclear`.
   */
  kind: 'refused' | 'put off' | 'down' | 'set-up' | 'unclear';
  /** No clear answer came, so the enquiries may be there after all. */
  maybeArrived?: boolean;
  /** A rest that the destination demands. Not even `leads retry` shortens it. */
  restMs?: number;
  /** Our own wait, where trying again soon is pointless. */
  backOffMs?: number;
}

export interface Destination {
  name: DestinationName;
  /** Completes the sentence "Enquiries go to …". */
  description: string;
  batchSize: number;
  /** The least time between two sends. */
  gapMs: number;
  /** Every call counts against an allowance, so calls that are bound to fail are kept few. */
  hasQuota: boolean;
  /** Resolves with nothing once the whole batch is accepted, and never rejects. */
  send(batch: Delivery[]): Promise<Failure | undefined>;
  close?(): void;
}

/** Makes a remote server's words fit to store and log: one short line, with no secret echoed back. */
export function safeReason(text: string, secrets: string[]): string {
  const hidden = secrets.filter(Boolean).reduce((rest, secret) => rest.replaceAll(secret, '[hidden]'), text);
  const isStillThere = revealsSecret(hidden.replaceAll('[hidden]', ''), secrets);
  return isStillThere
    ? 'The reply is not shown, because it holds a secret.'
    : printableLine(hidden).slice(0, 300);
}
