import type { ElementContent } from 'hast';
import type { BundledLanguage, Highlighter } from 'shiki';

const THEME = 'ledger';
let highlighter: Promise<Highlighter> | undefined;

/** Coloured spans for a code sample; nothing for an unknown language. Colours are CSS variables, so both themes work. */
export async function highlight(code: string, language: string): Promise<ElementContent[] | undefined> {
  if (!language) return undefined;
  const { bundledLanguages, createCssVariablesTheme, createHighlighter } = await import('shiki');
  if (!Object.hasOwn(bundledLanguages, language)) return undefined;

  highlighter ??= createHighlighter({
    langs: [],
    themes: [createCssVariablesTheme({ name: THEME, variablePrefix: '--code-' })],
  });
  const shiki = await highlighter;
  const lang = language as BundledLanguage;
  await shiki.loadLanguage(lang);

  return shiki
    .codeToTokensBase(code, { lang, theme: THEME as never })
    .flatMap((line, index): ElementContent[] => [
      ...(index > 0 ? [{ type: 'text', value: '\n' } as const] : []),
      ...line.map(({ content, color }): ElementContent => {
        const text = { type: 'text', value: content } as const;
        if (color === 'var(--code-foreground)') return text;
        return {
          type: 'element',
          tagName: 'span',
          properties: { style: `color:${color}` },
          children: [text],
        };
      }),
    ]);
}
