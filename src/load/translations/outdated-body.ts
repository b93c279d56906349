import { resolveForm } from '../check/form-rules.ts';
import { resolvePicture } from '../check/pictures.ts';
import { brief, warning, type Problem } from '../problems.ts';
import type { ReadEntry } from '../read/file.ts';
import type { Reference } from '../read/located.ts';
import { placeOf, type Survey, type SurveyedEntry } from '../survey.ts';

export function referencesInBody({ references, body }: ReadEntry): Reference[] {
  if (!body.trim()) return [];
  // A body starts with an empty line for each line of the fields.
  const firstLine = (/^\n*/.exec(body)?.[0].length ?? 0) + 1;
  return references.filter(({ at }) => at.line >= firstLine);
}

/** A link is not among these, because a text can do without it. */
function isMissing({ kind, value }: Reference, file: string, survey: Survey): boolean {
  if (kind === 'fact') return !Object.hasOwn(survey.facts, value);
  if (kind === 'image') return resolvePicture(value, file, survey.files).target === undefined;
  return kind === 'form' && resolveForm(value, survey) !== undefined;
}

/** A stale translation with its original's body, where its own needs something that the site no longer has. */
export function withCurrentBody(
  stale: SurveyedEntry,
  original: SurveyedEntry,
  survey: Survey,
): { entry: SurveyedEntry; problems: Problem[] } {
  const [mine, theirs] = [referencesInBody(stale), referencesInBody(original)];
  const missing = mine.filter(
    (one) => !theirs.some(({ value }) => value === one.value) && isMissing(one, stale.file, survey),
  );
  if (missing.length === 0) return { entry: stale, problems: [] };

  const { file, fields, partial, places, loose, status, address, aliases } = stale;
  const references = [
    ...stale.references.filter((one) => !mine.includes(one)),
    ...theirs.map((one) => ({ ...one, at: placeOf(stale, ''), exact: false })),
  ];
  return {
    entry: { ...original, file, fields, partial, places, loose, status, address, aliases, references },
    problems: missing.map(({ kind, value, at }) => {
      const message = `The site has no ${kind === 'image' ? 'picture' : kind} "${brief(value)}", so the original’s text is shown instead of all this.`;
      return warning(file, at, message, `Put in what ${original.file} has now, or delete it.`);
    }),
  };
}
