/** JSON is YAML, so any value survives. */
export function mdx(fields, body = 'Some words.') {
  const lines = Object.entries(fields).map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
  return `---\n${lines.join('\n')}\n---\n\n${body}\n`;
}

const SENTENCE = 'A sentence that is long enough to stand under a title in search results.';

export const page = (title, body?, fields = {}) => mdx({ title, description: SENTENCE, ...fields }, body);

export const article = (title, body?, fields = {}) =>
  mdx(
    { title, excerpt: SENTENCE, author: 'editorial', date: '2024-01-01', category: 'erp', ...fields },
    body,
  );
