import { closeSync, openSync, readSync } from 'node:fs';
import { join, posix } from 'node:path';
import { brief } from '../problems.ts';
import { IMAGE_FILE } from '../read/layout.ts';
import { likely } from '../suggest.ts';
import type { Survey } from '../survey.ts';
import { decoded, refuse, type Outcome } from './outcome.ts';

/** How PNG, JPEG, GIF, WebP, AVIF, TIFF and SVG files start, read as Latin-1. */
const SIGNATURE =
  /^(\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP|....ftyp.{0,24}avi[fs]|II\*|MM.\*|(\xef\xbb\xbf)?\s*<(\?xml|svg|!--|!DOCTYPE svg))/s;

function startOfFile(path: string): string {
  const bytes = Buffer.alloc(64);
  try {
    const handle = openSync(path, 'r');
    const length = readSync(handle, bytes);
    closeSync(handle);
    return bytes.toString('latin1', 0, length);
  } catch {
    return '';
  }
}

/** How the picture is written in that file. */
function spelling(picture: string, file: string): string {
  if (picture.startsWith('public/')) return picture.slice('public'.length);
  const path = posix.relative(posix.dirname(file), picture);
  return path.startsWith('../') ? path : `./${path}`;
}

/** Finds a picture in the list of files, not on the disk, so that capitals count on every system. */
export function resolvePicture(typed: string, file: string, { files, project }: Survey): Outcome {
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

  if (found) {
    const start = startOfFile(join(project.root, found));
    if (IMAGE_FILE.test(found) && SIGNATURE.test(start)) return { target: found };
    if (/^....ftyp(hei[cxms]|hev[cx]|mif1)/s.test(start)) {
      return refuse(
        `${found} is a HEIC photo, which the site cannot read.`,
        'Export it as JPEG: changing the end of its name is not enough. On an iPhone, Settings > Camera > Formats > Most Compatible does so for new photos.',
      );
    }
    return refuse(
      `${found} is not a picture that the site can use.`,
      'Export it again as JPEG, PNG or WebP. Changing the end of its name is not enough.',
    );
  }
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
  const nameOf = (path: string): string => posix.parse(path).name.toLowerCase();
  const name = likely(nameOf(wanted), pictures.map(nameOf));
  const meant = pictures.find((other) => nameOf(other) === name);
  return refuse(
    `There is no picture "${brief(typed)}".`,
    meant ? `Did you mean "${spelling(meant, file)}"?` : `Add the file as ${wanted}.`,
  );
}
