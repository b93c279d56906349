import { parsePhoneNumberFromString, type CountryCode } from 'libphonenumber-js/min';
import { latinDigits } from '../../common/languages.ts';

/** Where a number with no country code is taken to be: in the country of the company's own. */
export const homeCountry = (companyPhone = ''): CountryCode =>
  parsePhoneNumberFromString(companyPhone)?.country ?? 'IN';

/** An email address or a phone number, as an enquiry would have stored it. */
export const storedContact = (typed: string, country: CountryCode): string =>
  (!typed.includes('@') && phoneFrom(typed, country)) || typed;

/** As +919876543210, or nothing where it has to be typed again. */
export function phoneFrom(typed: string, country: CountryCode): string | undefined {
  // A number copied from a phone's contacts comes between invisible direction marks.
  const digits = latinDigits(typed.normalize('NFKC')).replace(/\p{Cf}/gu, '');
  // People leave out the plus sign before a country code.
  const phone = [digits, `+${digits}`]
    .map((spelling) => parsePhoneNumberFromString(spelling, country))
    .find((parsed, attempt) => parsed?.isValid() && (attempt === 0 || parsed.number.length > 11));
  return phone && `${phone.number}${phone.ext ? ` ext. ${phone.ext}` : ''}`;
}
