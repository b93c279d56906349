import type { Document, Node, Pair } from 'yaml';
import { isAlias, isCollection, isMap, isNode, isScalar, isSeq, visit } from 'yaml';
import { matchAt } from '../../../common/match-at.ts';
import { FILE_START, type Position } from '../../problems.ts';
import { LIMITS, tooDeep } from '../limits.ts';
import type { Fault, Located, LocatedEntry } from '../located.ts';
import { LineIndex } from '../positions.ts';
import { STAND_IN, type Draft } from './mend-lines.ts';

const STANDARD_TAG = /^tag:yaml\.org,2002:(str|int|float|bool|null|timestamp|binary|seq|map|set|omap|pairs)$/;
const LONE_MARK = /\s! +(&\S+ +)?$/;
/** Looks back from a value, so that a long line is not searched once for each value in it. */
const markedWords = (count: number): RegExp =>
  new RegExp(String.raw`(?<=(?<![^\s[{,])((?:[&!]\S*[ \t]*){${count}}))`, 'y');

export class LimitError extends Error {
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(fault.message);
    this.fault = fault;
  }
}

const tooMuch = (at: Position, what: string): LimitError =>
  new LimitError({
    at,
    message: `This file has more than ${what}.`,
    hint: 'Write the values out in place of *aliases, or remove some.',
  });

/** Turns a parsed draft into located values, whose `raw` text comes from the source as typed. */
export function locateDocument(document: Document.Parsed, draft: Draft, source: string): Located {
  const text = draft.lines.join('\n');
  const [draftIndex, sourceIndex] = [new LineIndex(text), new LineIndex(source)];
  const aliased = new Set<string>();
  let [aliases, values] = [0, 0];
  if (text.includes('*'))
    visit(document, {
      Alias(_, { source: name, range }) {
        aliased.add(name);
        if (++aliases <= LIMITS.yamlAliases) return;
        throw tooMuch(draftIndex.positionOf(range?.[0] ?? 0), `${LIMITS.yamlAliases} aliases`);
      },
    });

  function written(start: number, end: number): Pick<Located, 'at' | 'raw' | 'comment'> {
    const typed = text.slice(start, end).trimEnd();
    const at = draftIndex.positionOf(start);
    const last = draftIndex.positionOf(start + typed.length);
    const mended = typed.endsWith(STAND_IN) ? draft.standIns.get(last.line) : undefined;
    const stop = mended ? sourceIndex.offsetOf(mended.at) + mended.raw.length : sourceIndex.offsetOf(last);
    // An empty value starts after the spaces that follow its key.
    const comment = matchAt(typed ? /[ \t]+#.*/y : /[ \t]*#.*/y, source, stop)?.[0];
    return { at, raw: source.slice(sourceIndex.offsetOf(at), stop), comment };
  }

  /** "&More ideas" and "!Important news" lose their first word to YAML, and "!Big &bold" loses two. */
  function droppedWordsAt(node: Node, start: number): number {
    const { anchor } = node;
    // The parser gives a lone ! in front of a bracket the standard tag.
    const isAfterMark = isCollection(node) && LONE_MARK.test(text.slice(Math.max(0, start - 80), start));
    const tag = isAfterMark ? '!' : node.tag;
    const isMeant = (!anchor || aliased.has(anchor)) && (!tag || STANDARD_TAG.test(tag));
    if (isMeant) return -1;
    const [, dropped] = matchAt(markedWords(anchor && tag ? 2 : 1), text, start) ?? [];
    return dropped === undefined ? -1 : start - dropped.length;
  }

  function entriesOf(pairs: Pair[], depth: number, around: Position): LocatedEntry[] {
    const entries = pairs.map(({ key, value }) => {
      const name = locate(key, depth, around);
      const typed = name.kind === 'text' ? name.text : name.raw;
      return { key: typed, at: name.at, value: locate(value, depth, name.at) };
    });
    const isOwn = ({ key }: LocatedEntry): boolean => entries.some((entry) => entry.key === key);
    return entries.flatMap((entry) =>
      entry.key === '<<' && entry.value.kind === 'map'
        ? entry.value.entries.filter((merged) => !isOwn(merged))
        : [entry],
    );
  }

  function locate(node: unknown, depth: number, around: Position): Located {
    if (!isNode(node) || !node.range) return { kind: 'empty', at: around, raw: '' };
    const [start, end] = node.range;
    const place = written(start, end);
    if (depth > LIMITS.nesting) throw new LimitError(tooDeep(place.at));
    if (++values > LIMITS.yamlValues)
      throw tooMuch(
        place.at,
        `${LIMITS.yamlValues.toLocaleString('en')} values once its aliases are filled in`,
      );

    if (isAlias(node)) {
      const target = node.resolve(document);
      return target ? locate(target, depth + 1, place.at) : { ...place, kind: 'unquoted', bare: true };
    }
    const dropped = droppedWordsAt(node, start);
    if (dropped >= 0) return { ...written(dropped, end), kind: 'unquoted', bare: true };

    if (isSeq(node)) {
      const items = node.items.map((item) => locate(item, depth + 1, place.at));
      return { ...place, kind: 'list', items, bare: node.flow };
    }
    if (isMap(node)) {
      const bare = node.flow || /- +$/.test(text.slice(Math.max(0, start - 8), start));
      return { ...place, kind: 'map', entries: entriesOf(node.items, depth + 1, place.at), bare };
    }
    const value = isScalar(node) ? String(node.value ?? '').trim() : '';
    const standIn = value === STAND_IN && draft.standIns.get(place.at.line);
    if (standIn) return standIn;
    const bare = isScalar(node) && (node.type === 'PLAIN' || !place.raw);
    return value ? { ...place, kind: 'text', text: value, bare } : { ...place, kind: 'empty', bare };
  }

  return locate(document.contents, 0, FILE_START);
}
