import { Readable } from 'node:stream';
import { eachEnquiry } from '../../../src/server/store/records.ts';
import { eachSubscriber } from '../../../src/server/store/subscribers.ts';

export const listEnquiries = (store) => Readable.from(eachEnquiry(store)).toArray();
export const listSubscribers = (store) => Readable.from(eachSubscriber(store)).toArray();
