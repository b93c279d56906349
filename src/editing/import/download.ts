import { PAGE_FILE } from '../../common/content-files.ts';
import { inspectPicture } from '../../load/pictures/inspect.ts';
import { formIdOf, isIgnored } from '../../load/read/layout.ts';
import { saverBeside } from './beside.ts';
import { checkUploadSize, refuse } from './limits.ts';
import { savePicture } from './picture.ts';
import type { Saved, Target, Upload } from './target.ts';

/** The file that a form gives. It is kept byte for byte, unless it is a photo that records its location. */
export async function saveDownload({ name, bytes }: Upload, target: Target): Promise<Saved> {
  if (!formIdOf(target.file)) refuse('Only a form can give a file to download.');
  checkUploadSize(bytes.length, 'file', 'Export it at a smaller size: most visitors are on phones.');
  const [ending] = /\.[a-z\d]{1,10}$/.exec(name.toLowerCase()) ?? [];
  if (!ending)
    refuse('The name of this file must end in its kind, such as .pdf. Rename it, and add it again.');
  // The site would read these as its own, or pass over them.
  if (PAGE_FILE.test(ending) || /^\.ya?ml$/.test(ending) || isIgnored(`file${ending}`))
    refuse(`A form cannot give a ${ending} file. Export it as PDF, or put it in a zip.`);
  if ((await inspectPicture(name, Buffer.from(bytes))).hasLocation)
    return savePicture({ name, bytes }, target);
  return saverBeside(target)(name.slice(0, -ending.length), ending, bytes);
}
