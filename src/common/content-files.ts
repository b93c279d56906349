/** A page or a data file, as against a picture or a download. */
export const TEXT_FILE = /\.(mdx?|ya?ml)$/i;

export const PAGE_FILE = /\.mdx?$/i;

/** A .md page is Markdown, and any other is MDX. */
export const isMarkdown = (file: string): boolean => /\.md$/i.test(file);

/** A file's path as a writer knows it, without content/. */
export const shortPath = (file: string): string => file.slice('content/'.length);
