import { recall, storedResults } from '../memory.ts';
import { inspectPicture, type Inspection } from '../pictures/inspect.ts';
import { inTurn } from '../pictures/open.ts';
import { error, FILE_START, warning, type Problem } from '../problems.ts';
import type { Project } from '../project.ts';
import type { Survey } from '../survey.ts';
import type { Targets } from './outcome.ts';

const PHOTO = /^public\/.*\.(jpe?g|png|webp|avif|tiff?)$/i;
const MOVE = 'Move it beside the page that uses it, and write ./its-name there.';

const FAULTS: Record<NonNullable<Inspection['fault']>, [string, string]> = {
  heic: [
    'is a HEIC photo, which the site cannot read.',
    'Export it as JPEG: changing the end of its name is not enough. On an iPhone, Settings > Camera > Formats > Most Compatible does so for new photos.',
  ],
  'other-kind': [
    'is not a picture that the site can use.',
    'Export it again as JPEG, PNG or WebP. Changing the end of its name is not enough.',
  ],
  damaged: [
    'is damaged, or was not copied completely.',
    'Add it again from the original, or export it as JPEG or PNG.',
  ],
  'too-large': [
    'has more than 268 million pixels.',
    'Export it at a smaller size: the site shows at most 1,600 across.',
  ],
  script: ['holds a script, and content cannot hold code.', 'Export it again as a plain SVG, or as PNG.'],
};

async function inspectAll(project: Project, files: Set<string>): Promise<Map<string, Inspection>> {
  const { source, memory } = project;
  const cache = storedResults<Inspection>(project, 'pictures');
  async function inspect(file: string): Promise<Inspection> {
    // Reading every photo to hash it would take longer than the rest of the check.
    const key = `${file} ${source.stat(file)?.version}`;
    const open = (): Promise<Inspection> => inspectPicture(file, source.read(file) ?? Buffer.alloc(0));
    return recall(memory, `picture ${file}`, [key], () => cache.get(key, () => inTurn(open)));
  }
  const found = new Map<string, Inspection>();
  await Promise.all(
    [...files].map(async (file) => found.set(file, await inspect(file).catch(() => ({ fault: 'damaged' })))),
  );
  cache.save();
  return found;
}

/** What only opening a picture can tell, and what public/ would give away. */
export async function pictureFiles(survey: Survey, targets: Map<string, Targets>): Promise<Problem[]> {
  const uses = [
    ...Object.values(survey.data),
    ...survey.entries,
    ...survey.editions.flatMap(({ entries }) => entries),
  ].flatMap((read) =>
    read.references.flatMap(({ kind, value, at }) => {
      const picture = kind === 'image' ? targets.get(read.file)?.images[value] : undefined;
      const isHeldBack = 'status' in read && read.status !== 'published';
      return picture ? [{ picture, file: read.file, at, isHeldBack }] : [];
    }),
  );
  const photos = [...survey.files].filter((file) => PHOTO.test(file));
  const found = await inspectAll(survey.project, new Set([...uses.map(({ picture }) => picture), ...photos]));
  const published = new Set(uses.filter(({ isHeldBack }) => !isHeldBack).map(({ picture }) => picture));

  const faults = uses.flatMap(({ picture, file, at }) => {
    const fault = found.get(picture)?.fault;
    if (fault) return [error(file, at, `${picture} ${FAULTS[fault][0]}`, FAULTS[fault][1])];
    if (!picture.startsWith('public/') || published.has(picture)) return [];
    return [warning(file, at, `${picture} is published even though this page is not.`, MOVE)];
  });
  const located = photos
    .filter((photo) => found.get(photo)?.hasLocation)
    .map((photo) => {
      const { file = photo, at = FILE_START } = uses.find(({ picture }) => picture === photo) ?? {};
      return error(file, at, `${photo} records where it was taken, and public/ is published as it is.`, MOVE);
    });
  return [...faults, ...located];
}
