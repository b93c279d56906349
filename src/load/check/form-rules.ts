import { posix } from 'node:path';
import type { FormFile } from '../../model/forms/definition.ts';
import { CONTACT_FORM } from '../../model/forms/form.ts';
import { brief, FILE_START, warning } from '../problems.ts';
import { FORMS_FOLDER, IMAGE_FILE, mayBeDownload } from '../read/layout.ts';
import { oneOf, suggest } from '../suggest.ts';
import { warningAt, type Problems, type Survey } from '../survey.ts';
import { decoded, refuse, type Outcome, type Targets } from './outcome.ts';

const LARGEST_DOWNLOAD_MB = 25;

export function resolveForm(id: string, { forms }: Survey): Outcome | undefined {
  const ids = [...new Set([CONTACT_FORM, ...forms.keys()])];
  if (ids.includes(id)) return undefined;
  const meant = posix.parse(id).name;
  const hint = suggest(meant, ids, `Use ${oneOf(ids)}, or add ${FORMS_FOLDER}${brief(meant)}.yaml.`);
  return refuse(`There is no form called "${brief(id)}".`, hint);
}

function publicCopyOf(file: string, { files, project: { source } }: Survey): string | undefined {
  const size = source.stat(file)?.size;
  return [...files]
    .filter((other) => other.startsWith('public/') && source.stat(other)?.size === size)
    .find((other) => source.read(file)?.equals(source.read(other) ?? Buffer.alloc(0)));
}

export function resolveDownload(typed: string, survey: Survey): Outcome {
  const beside = [...survey.files].filter(mayBeDownload);
  const spellings = [typed, decoded(typed)].map((path) =>
    posix.join(FORMS_FOLDER, path.replaceAll('\\', '/')).normalize(),
  );
  const file = beside.find((candidate) => spellings.includes(candidate.normalize()));
  if (!file) {
    const name = posix.basename(typed);
    const place = `Put the file in ${FORMS_FOLDER}, and write ./${brief(name)}. Anyone can fetch a file in public/.`;
    const choices = beside.map((other) => `./${other.slice(FORMS_FOLDER.length)}`);
    return refuse(
      `There is no file "${brief(typed)}" beside this form.`,
      suggest(`./${name}`, choices, place),
    );
  }
  const { size = 0 } = survey.project.source.stat(file) ?? {};
  if (size === 0) return refuse(`${file} is empty.`, 'Add it again from the original.');
  if (size > LARGEST_DOWNLOAD_MB * 1e6) {
    const message = `${file} is ${Math.ceil(size / 1e6)} MB, and the limit is ${LARGEST_DOWNLOAD_MB} MB.`;
    return refuse(message, 'Export it at a smaller size: most visitors are on phones.');
  }
  const copy = publicCopyOf(file, survey);
  return copy
    ? refuse(`${copy} is the same file, so anyone can fetch it without the form.`, `Delete ${copy}.`)
    : { target: file };
}

/** Catches a form saved under the wrong ending, too. */
export function* unusedDownloads({ files, forms }: Survey, targets: Map<string, Targets>): Problems {
  const wanted = [...forms.values()].flatMap(({ file, references }) =>
    references.flatMap(({ kind, value }) => (kind === 'download' ? [targets.get(file)?.links[value]] : [])),
  );
  // The file may be the one that a mistyped line means.
  if (wanted.includes(undefined) || [...forms.values()].some(({ fields }) => !fields)) return;
  for (const file of files) {
    if (!mayBeDownload(file) || wanted.includes(file) || IMAGE_FILE.test(file)) continue;
    const hint = `Write "download: ./${posix.basename(file)}" in a form, or delete it. The name of a form ends in .yaml.`;
    yield warning(file, FILE_START, 'No form gives this file.', hint);
  }
}

/** As text, an address or a number gets no check, no column and no reply. */
export function* contactsAsText({ forms }: Survey): Problems {
  for (const read of forms.values()) {
    for (const [at, { name, type }] of (read.fields as FormFile | undefined)?.fields.entries() ?? []) {
      const meant = /^e-?mail$/i.test(name) ? 'email' : /^(phone|mobile|whatsapp)$/i.test(name) && 'phone';
      if (!meant || type !== 'text') continue;
      const message = `"${name}" is plain text, so it is not checked and stays out of the ${meant} column.`;
      yield warningAt(read, `fields.${at}.type`, message, `Write "type: ${meant}".`);
    }
  }
}
