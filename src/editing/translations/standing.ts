import { translationOf } from '../../common/languages.ts';
import { LineIndex } from '../../load/read/positions.ts';
import type { Translation, Survey } from '../../load/survey.ts';
import { markCurrent } from '../../load/translations/version.ts';
import type { Fix, Standing } from '../../model/editor/preview.ts';
import { difference } from '../../patch/yaml/difference.ts';

/** The content in a file's language. */
export const editionOf = (file: string, survey: Survey): Survey =>
  survey.editions.find(({ language }) => language === translationOf(file)?.language) ?? survey;

/** None for an original, and for a file that owes nothing to its original. */
export const translationIn = ({ editions }: Survey, file: string): Translation | undefined =>
  editions.flatMap(({ standings }) => standings).find((one) => one.file === file);

/** How a translation stands with its original, and the edits that change that. */
export function standingOf(survey: Survey, file: string): Standing | undefined {
  const translation = translationIn(survey, file);
  if (!translation) return undefined;
  const { state, version, follows, byModel, isCards, original } = translation;
  const text = survey.texts.get(file) ?? '';
  const index = new LineIndex(text);
  // An original that cannot be read may seem to have changed.
  const isStale = state === 'stale' && original.fields !== undefined;
  const [markingCurrent] = (isStale ? difference(text, markCurrent(file, text, version)) : []).map(
    ({ from, to, insert }): Fix => ({ from: index.positionOf(from), to: index.positionOf(to), text: insert }),
  );
  return {
    version,
    follows: follows?.version,
    isCards,
    markingCurrent,
    markingRead: byModel && { from: byModel, to: { line: byModel.line + 1, column: 1 }, text: '' },
  };
}
