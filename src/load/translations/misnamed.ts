import { TEXT_FILE } from '../../common/content-files.ts';
import { languageName, translationFile, translationOf } from '../../common/languages.ts';
import { error, FILE_START, warning, type Problem } from '../problems.ts';
import { isIgnored, layoutProblem } from '../read/layout.ts';

const withoutEnding = (file: string): string => file.replace(TEXT_FILE, '');

/** Finds the language in about-mr, about.marathi, about.mr-IN and mr/about. */
function markOf(language: string): RegExp {
  const names = `(${language}(-[a-z]{2})?|${languageName(language).replace(/\W/g, '.')})`;
  return new RegExp(`[._-]${names}$|/${names}(?=/)`, 'i');
}

/** What is wrong with the files' names. One with a language in it is probably meant as a translation. */
export function nameProblems(files: string[], languages: string[]): Problem[] {
  const marks = languages.map((language) => ({ language, mark: markOf(language) }));
  function meantFor(file: string): string | undefined {
    const stem = withoutEnding(file);
    const found = stem !== file && !isIgnored(file) && marks.find(({ mark }) => mark.test(stem));
    if (!found) return undefined;
    const original = files.find(
      (one) => one !== withoutEnding(one) && withoutEnding(one) === stem.replace(found.mark, ''),
    );
    return original && translationFile(original, found.language);
  }
  return files.flatMap((file) => {
    const problem = layoutProblem(file);
    const meant = (problem || !translationOf(file)) && meantFor(file);
    if (!meant) return problem ?? [];
    const message = 'The site does not read a file of this name as a translation.';
    return (problem ? error : warning)(file, FILE_START, message, `If it is one, rename it to ${meant}`);
  });
}
