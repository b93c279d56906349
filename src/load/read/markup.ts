import { Parser } from 'htmlparser2';

export interface Markup {
  /** As typed. A comment is called "!--". */
  name: string;
  attributes: Record<string, string>;
  start: number;
  /** Just after the tag or comment. */
  end: number;
  /** Just after its closing tag, if it has one. */
  closes?: number;
}

/** The opening tags and comments in a text. It is read as XML, in which no tag implies or hides another. */
export function markupIn(text: string): Markup[] {
  const [found, open]: [Markup[], Markup[]] = [[], []];
  const here = (): Pick<Markup, 'start' | 'end'> => ({ start: parser.startIndex, end: parser.endIndex + 1 });
  const parser: Parser = new Parser(
    {
      oncomment: () => found.push({ name: '!--', attributes: {}, ...here() }),
      onopentag(name, attributes) {
        const tag = { name, attributes, ...here() };
        found.push(tag);
        open.push(tag);
      },
      onclosetag(name, isImplied) {
        const tag = open.at(-1)?.name === name ? open.pop() : undefined;
        if (tag && !isImplied) tag.closes = here().end;
      },
    },
    { xmlMode: true, decodeEntities: false },
  );
  parser.end(text);
  return found;
}
