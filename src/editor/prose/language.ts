import { yamlFrontmatter } from '@codemirror/lang-yaml';
import { defineLanguageFacet, Language, type LanguageSupport } from '@codemirror/language';
import { tags } from '@lezer/highlight';
import { GFM, parser, type BlockContext, type InlineParser, type MarkdownConfig } from '@lezer/markdown';
import { matchAt } from '../../common/match-at.ts';
import { readTag } from '../../patch/blocks/tag.ts';

/** Lines that end the paragraph above them: a tag, a comment, or the text of a footnote. */
const OWN_LINE = /^(?:<\/?[A-Z]|\{\s*\/\*|\[\^[^\]\s]+\]:)/;
const MOST_TAG_LINES = 200;

const isUnfinished = (text: string): boolean =>
  text.startsWith('<') ? !readTag(text, 0) : text.startsWith('{') && !/\*\/\s*\}/.test(text);

/** Inside a block, indentation only shows what holds what. The lines are read as if they had none. */
const indentation: MarkdownConfig = {
  defineNodes: [
    {
      name: 'Indented',
      block: true,
      composite(_, line, width) {
        if (line.next >= 0 && line.indent < line.baseIndent + width) return false;
        line.moveBaseColumn(line.baseIndent + width);
        return true;
      },
    },
  ],
  parseBlock: [
    {
      name: 'IndentedCode',
      parse(context, line) {
        if (line.next < 0 || line.indent < line.baseIndent + 2) return false;
        context.startComposite('Indented', line.basePos, line.indent - line.baseIndent);
        line.moveBaseColumn(line.indent);
        return null;
      },
    },
  ],
};

function readOwnLine(context: BlockContext, from: number, first: string, next: () => string): void {
  let text = first;
  for (let count = 0; context.nextLine() && count < MOST_TAG_LINES && isUnfinished(text); count++) {
    if (text.startsWith('<') && /^\s*(<|$)/.test(next())) break;
    text += `\n${next()}`;
  }
  context.addElement(
    context.elt('OwnLine', from, from + text.length, context.parser.parseInline(text, from)),
  );
}

const span = (
  name: string,
  sign: string,
  endOf: (text: string, at: number) => number | undefined,
): InlineParser => ({
  name,
  before: 'Link',
  parse(context, next, at) {
    const end = next === sign.charCodeAt(0) && endOf(context.text, at - context.offset);
    return end ? context.addElement(context.elt(name, at, context.offset + end)) : -1;
  },
});

const matching = (pattern: RegExp) => (text: string, at: number) =>
  matchAt(pattern, text, at) ? pattern.lastIndex : undefined;

const ownMarks: MarkdownConfig = {
  remove: ['HTMLBlock', 'HTMLTag'],
  defineNodes: [
    { name: 'OwnLine', block: true },
    { name: 'BlockTag', style: tags.tagName },
    { name: 'Note', style: tags.comment },
    { name: 'Fact', style: tags.atom },
    { name: 'Footnote', style: tags.labelName },
    'LineBreak',
  ],
  parseBlock: [
    {
      name: 'OwnLine',
      before: 'FencedCode',
      parse(context, line) {
        const first = line.text.slice(line.pos);
        if (!OWN_LINE.test(first) || line.indent >= line.baseIndent + 2) return false;
        readOwnLine(context, context.lineStart + line.pos, first, () => line.text);
        return true;
      },
      endLeaf: (_, line) => OWN_LINE.test(line.text.slice(line.pos)),
    },
  ],
  parseInline: [
    span('BlockTag', '<', (text, at) => readTag(text, at)?.to),
    span('LineBreak', '<', matching(/<br\s*\/?>/y)),
    span('Note', '{', matching(/\{\s*\/\*[^]*?\*\/\s*\}/y)),
    span('Fact', '[', matching(/\[\[\s*[\w-]+\s*\]\]/y)),
    span('Footnote', '[', matching(/\[\^[^\]\s]+\]/y)),
  ],
};

export const pageLanguage: LanguageSupport = yamlFrontmatter({
  content: new Language(
    defineLanguageFacet(),
    parser.configure([GFM, indentation, ownMarks]),
    [],
    'markdown',
  ),
});
