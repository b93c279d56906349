/** The id of a step, from its title or from its plain text, in which a colon or a dot follows the title. */
export const stepAnchor = (text: string): string =>
  [
    'step',
    ...(text
      .replace(/[:·].*/s, '')
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []),
  ].join('-');
