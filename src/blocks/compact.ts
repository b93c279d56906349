import { flag } from '../model/fields.ts';

/** The prop of a listing that shares a long page with others. */
export const compact = flag('True takes less height on a phone, for a page that has much else on it.');
