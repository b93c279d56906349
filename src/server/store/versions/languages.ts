/** The code of the language that the page was in. It is empty in what was stored before this step. */
export const languages = `
  ALTER TABLE enquiries ADD language TEXT NOT NULL DEFAULT '';
  ALTER TABLE subscribers ADD language TEXT NOT NULL DEFAULT ''`;
