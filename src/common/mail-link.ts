type Draft = Partial<Record<'name' | 'company' | 'subject' | 'message', string>>;

/** A link that opens an unsent enquiry in the visitor's mail program. */
export function mailLink(
  to: string,
  usualSubject: string,
  { name, company, subject, message }: Draft,
): string {
  const signature = [name, company].filter(Boolean).join('\n');
  const body = [message, signature].filter(Boolean).join('\n\n').replace(/\r?\n/g, '\r\n');
  // Mail programs read "+" as a plus sign, not as a space.
  const query = new URLSearchParams({ subject: subject || usualSubject, body })
    .toString()
    .replaceAll('+', '%20');
  return `mailto:${to}?${query}`;
}
