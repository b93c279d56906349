import { HOUR_MS } from '../../common/days.ts';
import type { Failure } from './define.ts';

export function askedWaitMs(response: Response): number {
  const header = response.headers.get('Retry-After') ?? '';
  const wait = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return wait > 0 ? Math.min(wait, HOUR_MS) : 0;
}

export function failureOfNetwork(error: Error): Failure {
  const cause = error.cause as NodeJS.ErrnoException | undefined;
  const maybeArrived = !['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN'].includes(cause?.code ?? '');
  return {
    reason: `No answer: ${cause?.code ?? cause?.message ?? error.message}`,
    kind: maybeArrived ? 'unclear' : 'down',
    maybeArrived,
  };
}
