/** The id of a fold, from its title. */
export const foldAnchor = (title: string): string =>
  ['fold', ...(title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [])].join('-');
