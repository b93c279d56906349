import { originalOf } from '../../common/languages.ts';
import { withoutQuery } from '../../common/wording.ts';
import { brief, FILE_START, isError, warning, type Position, type Problem } from '../problems.ts';
import type { ReadEntry } from '../read/file.ts';
import type { Reference } from '../read/located.ts';
import { placeOf, type Problems, type Survey, type Edition } from '../survey.ts';
import { referencesInBody } from '../translations/outdated-body.ts';
import { shapeOfOutline } from '../translations/survey-edition.ts';
import { versionNote } from '../translations/version.ts';

export function* staleTranslations({ standings }: Edition): Problems {
  for (const { file, own, original, state, follows, version } of standings) {
    // What cannot be read may seem to have changed.
    if (state === 'current' || original.fields === undefined || own.problems.some(isError)) continue;
    const line = `"${versionNote(version)}"`;
    if (follows) {
      const hint = `Bring the translation up to date. Then mark it current in the editor, or change this line to ${line}`;
      yield {
        ...warning(file, follows.at, `${original.file} has changed since it was translated.`, hint),
        isStale: true,
      };
      continue;
    }
    const isPage = 'body' in own;
    const at = isPage ? { line: placeOf(own, '').line + 1, column: 1 } : FILE_START;
    const message = `This does not say which version of ${original.file} it translates, so a change there would go unnoticed.`;
    const hint = `If it is up to date, add this line ${isPage ? 'under the first ---' : 'at the top'}: ${line}`;
    yield warning(file, at, message, hint, { from: at, to: at, text: `${versionNote(version)}\n` });
  }
}

/** The facts, links and pictures of a body, each as a writer would name it. */
function mentionsIn(entry: ReadEntry): Map<string, Position> {
  const nameOf = ({ kind, value }: Reference): string | false =>
    (kind === 'fact' && entry.factIds.includes(value) && `the fact [[${value}]]`) ||
    (kind === 'link' && `a link to ${brief(withoutQuery(value))}`) ||
    (kind === 'image' && `the picture ${brief(value)}`) ||
    (kind === 'form' && `the form ${value}`);
  const inBody = referencesInBody(entry).reverse();
  return new Map(inBody.flatMap((one) => (nameOf(one) ? [[nameOf(one) as string, one.at] as const] : [])));
}

const times = (count: number): string => ['never', 'once', 'twice'][count] ?? `${count} times`;

/** A translation that leaves out a price, or a form, makes another offer than its original. */
export function* differingBodies({ standings }: Edition): Problems {
  for (const { file, own, original, isCards } of standings) {
    if (
      isCards ||
      !('body' in own && 'body' in original) ||
      own.problems.some(isError) ||
      !original.outlineIsWhole
    )
      continue;
    const [mine, theirs] = [mentionsIn(own), mentionsIn(original)];
    const near = (line: number): Position =>
      own.outline[original.outline.findLastIndex((part) => part.line <= line)] ?? FILE_START;
    for (const [what, { line }] of theirs)
      if (!mine.has(what))
        yield warning(
          file,
          near(line),
          `The original has ${what}, and this does not.`,
          `See line ${line} of ${original.file}.`,
        );
    for (const [what, at] of mine)
      if (!theirs.has(what))
        yield warning(file, at, `This has ${what}, and the original does not.`, 'Say the same in both.');

    const hint = `Compare it with ${original.file}, and give both the same parts in the same order.`;
    const differing = [...new Set([...original.blocks, ...own.blocks])].flatMap((name) => {
      const [here = 0, there = 0] = [own, original].map(
        ({ blocks }) => blocks.filter((one) => one === name).length,
      );
      return here === there
        ? []
        : `<${name}> is used ${times(there)} in the original, and ${times(here)} here.`;
    });
    for (const message of differing) yield warning(file, FILE_START, message, hint);
    const asTyped = original.leftOut.length === 0 && differing.length === 0;
    if (asTyped && shapeOfOutline(own.outline) !== shapeOfOutline(original.outline))
      yield warning(
        file,
        FILE_START,
        'Its headings differ from the original’s, so links to them open the top of the page.',
        hint,
      );
  }
}

/** A fault in a field that a translation shares is reported once, in the original. Such a field is placed at the top. */
export function withoutInherited(problems: Problem[], { translations }: Survey): Problem[] {
  const tops = new Map(translations.map((read) => [read.file, placeOf(read, '').line]));
  const known = new Set(problems.map(({ file, message }) => file + message));
  return problems.filter(
    ({ file, line, message }) => tops.get(file) !== line || !known.has(originalOf(file) + message),
  );
}
