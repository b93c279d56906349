/** Other sites and PDFs open in a new tab, as neither has our way back. */
export function newTabAttributes(href: string): { target: string; rel: string } | undefined {
  return /^https?:\/\/|^[^:?#]*\.pdf([?#]|$)/i.test(href)
    ? { target: '_blank', rel: 'noopener noreferrer' }
    : undefined;
}
