import { plainName } from '../common/plain-name.ts';
import { addressOf, isReserved, looseAddress } from '../model/addresses.ts';
import type { Project } from '../load/project.ts';
import { FORMS_FOLDER } from '../load/read/layout.ts';
import { oneOf, suggest } from '../load/suggest.ts';
import { surveyContent } from '../load/survey-content.ts';
import type { Survey } from '../load/survey.ts';
import type { Collection } from '../model/collections/define.ts';
import { collections, type CollectionName } from '../model/collections/index.ts';
import { OperatorError } from '../common/operator-error.ts';
import { pages } from '../model/collections/page.ts';
import type { Imported } from '../model/editor/files.ts';
import { formFromTemplate, pageFromTemplate } from './templates.ts';

export interface NewFile {
  /** One of `kinds`, or a collection's folder. */
  kind: string;
  /** With a draft it may be empty, and is then the draft's own. */
  title: string;
  /** The file's name, when the title should not decide it. */
  name?: string;
  /** A Word file, whose text takes the place of the template's. */
  draft?: Uint8Array;
  /** Written for each of the draft's pictures that has no alt text. Without it, the check refuses them. */
  standInAlt?: string;
}

export interface Plan {
  file: string;
  address?: string;
  /** The file and its pictures, none of which exists yet. */
  writes: Record<string, Uint8Array>;
  /** A sentence for each thing in the draft that was not kept. */
  lost: string[];
  /** The draft's pictures, as the file names them. */
  pictures: Imported['pictures'];
}

/** A refusal that another name would mend. A command can word its own advice after the reason. */
export class NameRefusal extends OperatorError {
  readonly reason: string;
  readonly isTaken: boolean;

  constructor(reason: string, { isTaken = true } = {}) {
    super(`${reason} ${isTaken ? 'Choose another title or name.' : 'Give it a name in those.'}`);
    this.reason = reason;
    this.isTaken = isTaken;
  }
}

const LONGEST_NAME = 60;

/** A title as a file name. Empty when it has no Latin letter or digit. */
export function nameFrom(title: string): string {
  const name = plainName(title);
  return name.length > LONGEST_NAME ? name.slice(0, LONGEST_NAME).replace(/-[^-]*$/, '') : name;
}

const LANDING_PAGE = 'landing-page';
export const FORM = 'form';

const isLanding = (kind: string): boolean => [LANDING_PAGE, 'landing'].includes(nameFrom(kind));

export const kinds: string[] = [
  ...Object.values(collections).map(({ noun }) => nameFrom(noun)),
  LANDING_PAGE,
  FORM,
];

/** Takes "case study", "case-study" or "case-studies". */
export function collectionCalled(kind: string): CollectionName {
  const found = Object.values(collections).find(({ name, noun }) =>
    [name, nameFrom(noun)].includes(nameFrom(kind)),
  );
  if (found) return found.name as CollectionName;
  throw new OperatorError(
    `There is no kind called "${kind}". ${suggest(kind, kinds, `Use ${oneOf(kinds)}.`)}`,
  );
}

/** None for a form. */
export function collectionFor(kind: string): Collection | undefined {
  if (nameFrom(kind) === FORM) return undefined;
  return collections[collectionCalled(isLanding(kind) ? pages.name : kind)];
}

function titleAndName(typed: Pick<NewFile, 'title' | 'name'>): { title: string; name: string } {
  const title = typed.title.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  const name = nameFrom(typed.name?.replace(/\.(mdx?|yaml)$/i, '') ?? title);
  if (!title) throw new OperatorError('The title is empty.');
  if (!name) throw new NameRefusal('An address takes only English letters and digits.', { isTaken: false });
  return { title, name };
}

function claimAddress(address: string, survey: Survey): void {
  const holder = survey.pages.find((other) =>
    [other.address, ...other.aliases].map(looseAddress).includes(looseAddress(address)),
  );
  if (holder) throw new NameRefusal(`${address} already belongs to ${holder.file}.`);
  if (isReserved(address)) throw new NameRefusal(`The site needs ${address} for itself.`);
}

function claimFile(file: string, { source }: Project): void {
  if (source.stat(file)) throw new NameRefusal(`${file} already exists.`);
}

async function planForm(project: Project, wanted: NewFile): Promise<Plan> {
  if (wanted.draft) throw new OperatorError('A form cannot be made from a Word file. Choose a kind of page.');
  const { title, name } = titleAndName(wanted);
  const file = `${FORMS_FOLDER}${name}.yaml`;
  claimFile(file, project);
  return { file, writes: { [file]: Buffer.from(await formFromTemplate(title)) }, lost: [], pictures: [] };
}

/** A draft from its kind's template. It writes nothing, and takes no file or address that is in use. */
export async function planNew(project: Project, wanted: NewFile): Promise<Plan> {
  const collection = collectionFor(wanted.kind);
  if (!collection) return planForm(project, wanted);
  const draft =
    wanted.draft && (await (await import('./import/draft.ts')).readDraft(wanted.draft, wanted.title));
  const { title, name } = titleAndName({ ...wanted, title: draft?.title ?? wanted.title });
  const file = `content/${collection.name}/${name}.mdx`;
  const address = addressOf(collection.name as CollectionName, file);
  const survey = await surveyContent(project, new Date());
  if (address) claimAddress(address, survey);
  claimFile(file, project);
  const template = isLanding(wanted.kind) ? LANDING_PAGE : collection.name;
  const placed = draft?.place({ file, source: project.source }, wanted.standInAlt);
  const words = { title, description: draft?.description, body: placed?.markdown };
  const text = await pageFromTemplate(template, collection, survey, words);
  const { writes, lost = [], pictures = [] } = placed ?? {};
  return { file, address, writes: { [file]: Buffer.from(text), ...writes }, lost, pictures };
}
