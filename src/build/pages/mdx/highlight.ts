import type { ElementContent } from 'hast';
import type { BundledLanguage } from 'shiki';

/** Coloured spans for a code sample; nothing for an unknown language. Colours are CSS variables, so both themes work. */
export async function highlight(code: string, language: string): Promise<ElementContent[] | undefined> {
  if (!language) return undefined;
  const { bundledLanguages, codeToTokensBase, createCssVariablesTheme } = await import('shiki');
  if (!Object.hasOwn(bundledLanguages, language)) return undefined;

  const theme = createCssVariablesTheme({ variablePrefix: '--code-' });
  const lines = await codeToTokensBase(code, { lang: language as BundledLanguage, theme });
  return lines.flatMap((line, index): ElementContent[] => [
    ...(index > 0 ? [{ type: 'text', value: '\n' } as const] : []),
    ...line.map(({ content, color }): ElementContent => {
      const text = { type: 'text', value: content } as const;
      if (color === 'var(--code-foreground)') return text;
      return { type: 'element', tagName: 'span', properties: { style: `color:${color}` }, children: [text] };
    }),
  ]);
}
