import { matchAt } from '../../common/match-at.ts';

export interface Range {
  from: number;
  to: number;
}

export interface Prop extends Range {
  name: string;
  /** With its quotes or curly brackets. None for a bare switch. */
  value?: Range;
}

export interface Tag extends Range {
  name: string;
  role: 'opens' | 'closes' | 'whole';
  props: Prop[];
}

const START = /<(\/\s*)?([A-Z]\w*)(?=[\s/>])/y;
const END = /\s*(\/\s*)?>/y;
const PROP = /(\s*)([A-Za-z_][\w:-]*)(\s*=\s*)?/y;
// No literal holds a bare <, so an expression that never ends is given up at the next tag.
const IN_EXPRESSION = /"(?:[^"\\\n]|\\[^])*"|'(?:[^'\\\n]|\\[^])*'|`(?:[^`\\]|\\[^])*`|[{}]|[^"'`{}<]+/y;

/** Zero when it has none. */
function endOfValue(text: string, from: number): number {
  const first = text[from];
  if (first === '"' || first === "'") return text.indexOf(first, from + 1) + 1;
  if (first !== '{') return 0;
  let depth = 0;
  for (let at = from, part; (part = matchAt(IN_EXPRESSION, text, at)?.[0]);) {
    at += part.length;
    if (part === '{') depth++;
    else if (part === '}' && --depth === 0) return at;
  }
  return 0;
}

/** The tag of a block that starts at this offset, if it is complete. */
export function readTag(text: string, from: number): Tag | undefined {
  const [start, closes, name = ''] = matchAt(START, text, from) ?? [];
  if (!start) return undefined;
  const props: Prop[] = [];
  for (let at = from + start.length; ;) {
    const [end, isWhole] = matchAt(END, text, at) ?? [];
    const role = closes ? 'closes' : isWhole ? 'whole' : 'opens';
    if (end) return { from, to: at + end.length, name, role, props };

    const [typed, spaces = '', key = '', equals] = matchAt(PROP, text, at) ?? [];
    if (!typed || closes) return undefined;
    const afterKey = at + typed.length;
    const to = equals ? endOfValue(text, afterKey) : afterKey;
    if (!to) return undefined;
    props.push({
      name: key,
      from: at + spaces.length,
      to,
      value: equals ? { from: afterKey, to } : undefined,
    });
    at = to;
  }
}
