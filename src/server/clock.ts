export type Clock = (time: number) => string;

/** Writes a moment for the owner to read, such as "4 Jan 2027, 09:30:00 GMT+5:30". */
export const clockIn = (timeZone: string | undefined): Clock =>
  new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'long', timeZone }).format;
