import { z } from 'zod';
import { brief, type Wording } from '../../problems.ts';
import { likely, looseName, oneOf } from '../../suggest.ts';
import { report, type Findings, type LocatedEntry } from '../located.ts';
import { shapeOf, type Schema } from './schemas.ts';

interface MatchedEntry extends LocatedEntry {
  schema: Schema;
}

const STYLING = /^(style|class|className|dangerouslySetInnerHTML|on[A-Z]\w*|on(click|load|error|mouse\w+))$/;

export const notAllowed = (name: string): Wording => ({
  message: `"${name}" is not allowed in content: the site does the styling and the scripts.`,
  hint: name.startsWith('on')
    ? 'Remove it. For something to click, use <Button href="/contact">.'
    : 'Remove it. To set text apart, use <Callout>, or tone="band" on a <Section>.',
});

export const stylingFault = (name: string): Wording | undefined =>
  STYLING.test(name) ? notAllowed(name) : undefined;

/** What other site builders call `draft`. */
const FOR_DRAFT = /^(publish(ed)?|status|hidden|visible|private)$/i;

function unknownKey(key: string, meant: string | undefined, names: string[], block?: string): Wording {
  const usable = names.length > 0 ? `You can use ${oneOf(names, 40)}.` : 'It takes none: remove this one.';
  const otherwise =
    FOR_DRAFT.test(key) && names.includes('draft')
      ? 'Remove it. To hold the page back, write "draft: true".'
      : usable;
  return {
    message: block
      ? `<${block}> has no prop called "${brief(key)}".`
      : `There is no field called "${brief(key)}" here.`,
    hint: meant ? `Did you mean "${meant}"?` : otherwise,
  };
}

/**
 * Pairs each typed key with its field, whatever its capitals and separators. A misspelt key stands in
 * for its field, so that one slip is one problem.
 */
export function matchKeys(
  entries: LocatedEntry[],
  schema: z.ZodType,
  findings: Findings,
  block?: string,
): MatchedEntry[] {
  const shape = shapeOf(schema);
  const names = Object.keys(shape ?? {});
  const given = new Set(entries.map(({ key }) => looseName(key)));
  const matched = new Map<string, MatchedEntry>();

  function fieldFor({ key, at }: LocatedEntry): [string, Schema | undefined] {
    if (!shape && schema instanceof z.ZodRecord) {
      const id = [key, key.toLowerCase()].find((form) => z.safeParse(schema.keyType, form).success);
      const hint = z.safeParse(schema.keyType, key).error?.issues[0]?.message ?? '';
      if (id === undefined)
        report(findings, { at, message: `"${brief(key)}" cannot be used as an id.`, hint });
      return [id ?? key, id === undefined ? undefined : schema.valueType];
    }
    if (!shape) return [key, z.unknown()];
    let name = names.find((candidate) => looseName(candidate) === looseName(key));
    if (name === undefined) {
      const styling = stylingFault(key);
      const meant = styling ? undefined : likely(key, names);
      report(findings, { at, ...(styling ?? unknownKey(key, meant, names, block)) });
      if (meant && !given.has(looseName(meant))) name = meant;
    }
    return name === undefined ? [key, undefined] : [name, shape[name]];
  }

  for (const entry of entries) {
    const [key, field] = fieldFor(entry);
    const earlier = matched.get(key);
    if (earlier) {
      const { at } = entry;
      const lines = [...new Set([earlier.at.line, at.line])].map((line) => `on line ${line}`).join(' and ');
      report(findings, {
        at,
        message: `"${brief(key)}" is given twice, ${lines}.`,
        hint: 'Keep one of them.',
      });
    } else if (field) matched.set(key, { ...entry, key, schema: field });
  }
  return [...matched.values()];
}
