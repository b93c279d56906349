import type { Delivery, DestinationName } from '../store/deliveries.ts';

export interface Failure {
  /** For the owner. It never holds a secret. */
  reason: string;
  /** The destination works, and objects to what it was sent. */
  refused?: boolean;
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
  /** Resolves with nothing once the whole batch is accepted, and never rejects. */
  send(batch: Delivery[]): Promise<Failure | undefined>;
  close?(): void;
}

/** Makes a remote server's words fit to store and log: one short line, with no secret echoed back. */
export function safeReason(text: string, secrets: string[]): string {
  const hidden = secrets.filter(Boolean).reduce((rest, secret) => rest.replaceAll(secret, '[hidden]'), text);
  return hidden
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .slice(0, 300);
}
