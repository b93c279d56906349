import { ownAddress } from '../collections/common.ts';
import { list } from '../fields.ts';

export const retired = list(ownAddress, 'Addresses that were public once and may now lead nowhere.');
