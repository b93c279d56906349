import { posix } from 'node:path';
import { brief } from '../problems.ts';
import { IMAGE_FILE, stemOf } from '../read/layout.ts';
import { likely } from '../suggest.ts';
import { decoded, refuse, type Outcome } from './outcome.ts';

/** How the picture is written in that file. */
function spelling(picture: string, file: string): string {
  if (picture.startsWith('public/')) return picture.slice('public'.length);
  const path = posix.relative(posix.dirname(file), picture);
  return path.startsWith('../') ? path : `./${path}`;
}

/** Finds a picture in the list of files, not on the disk, so that capitals count on every system. */
export function resolvePicture(typed: string, file: string, files: ReadonlySet<string>): Outcome {
  if (/^([a-z]+:|\/\/)/i.test(typed)) {
    return refuse(
      'The site shows only pictures that are stored with it.',
      'Save the picture in the same folder as this file, and write ./its-name.png.',
    );
  }
  const locate = (path: string): string =>
    posix.join(path.startsWith('/') ? 'public' : posix.dirname(file), path.replaceAll('\\', '/'));
  // macOS stores an accent apart from its letter.
  const forms = [typed, decoded(typed)]
    .flatMap((path) => [path, path.normalize('NFC'), path.normalize('NFD')])
    .map(locate);
  const found = forms.find((form) => files.has(form));
  if (found) return { target: found };

  const wanted = locate(decoded(typed));
  const pictures = [...files].filter((other) => IMAGE_FILE.test(other));
  const sameLetters = pictures.filter((other) => other.toLowerCase() === wanted.toLowerCase());
  if (sameLetters[0]) {
    const corrected = spelling(sameLetters[0], file);
    const isSure = sameLetters.length === 1 && !/[\s()]/.test(corrected);
    return refuse(
      `The capitals in "${brief(typed)}" differ from the file's own.`,
      `Write: ${corrected}`,
      isSure ? corrected : undefined,
    );
  }
  const name = likely(stemOf(wanted), pictures.map(stemOf));
  const meant = pictures.find((other) => stemOf(other) === name);
  return refuse(
    `There is no picture "${brief(typed)}".`,
    meant ? `Did you mean "${spelling(meant, file)}"?` : `Add the file as ${wanted}.`,
  );
}
