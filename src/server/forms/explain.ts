import type { z } from 'zod';
import { fill } from '../../common/fill.ts';
import type { SiteData } from '../../model/data/index.ts';
import { FIELD_LIMITS } from '../../model/form-bodies.ts';

const isLimited = (field: unknown): field is keyof typeof FIELD_LIMITS =>
  typeof field === 'string' && Object.hasOwn(FIELD_LIMITS, field);

/** Puts a visitor's mistakes in the forms' own words. A programmer's mistakes keep the API's. */
export function explainInWords({ contact }: SiteData['forms'], missing: string): z.core.$ZodErrorMap {
  return ({ code, input, path: [field] = [] }) => {
    if (!isLimited(field)) return undefined;
    if (code === 'too_small' || input === undefined || input === null) return missing;
    if (code === 'invalid_format') return contact.invalidEmail.text;
    if (code !== 'too_big') return undefined;
    const limit = FIELD_LIMITS[field].toLocaleString('en');
    return fill(contact.tooLong, { field: contact[field].label, limit });
  };
}
