/** Links to other sites open in a new tab. */
export function newTabAttributes(href: string): { target: string; rel: string } | undefined {
  return /^https?:\/\//i.test(href) ? { target: '_blank', rel: 'noopener noreferrer' } : undefined;
}
