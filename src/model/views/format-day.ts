import { localeOf } from '../../common/languages.ts';

const dayFormats: Record<string, Intl.DateTimeFormat> = {};

export function formatDay(day: string, language: string): string {
  dayFormats[language] ??= new Intl.DateTimeFormat(localeOf(language), {
    dateStyle: 'long',
    timeZone: 'UTC',
  });
  return dayFormats[language].format(new Date(day));
}
