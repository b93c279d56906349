/** The query keeps its ?, and the hash its #, so that the three join up again. */
export function partsOfLink(link: string): { path: string; query: string; hash: string } {
  const [, path = '', query = '', hash = ''] = /^([^?#]*)([^#]*)(.*)$/s.exec(link) ?? [];
  return { path, query, hash };
}
