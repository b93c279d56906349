import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { parseDocument, Scalar } from 'yaml';
import { addressOf, isReserved, looseAddress, plainName } from '../model/addresses.ts';
import { codeRoot, type Project } from '../load/project.ts';
import { oneOf, suggest } from '../load/suggest.ts';
import { surveyContent, type Survey } from '../load/survey.ts';
import type { Collection } from '../model/collections/define.ts';
import { collections, type CollectionName } from '../model/collections/index.ts';
import { OperatorError } from '../common/operator-error.ts';

interface NewPage {
  collection: CollectionName;
  title: string;
  /** The file's name, when the title should not decide it. */
  name?: string;
}

const LONGEST_NAME = 60;

/** A title as a file name. Empty when it has no Latin letter or digit. */
export function nameFrom(title: string): string {
  const name = plainName(title);
  return name.length > LONGEST_NAME ? name.slice(0, LONGEST_NAME).replace(/-[^-]*$/, '') : name;
}

export const kinds: string[] = Object.values(collections).map(({ noun }) => nameFrom(noun));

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

function fillTemplate(
  template: string,
  { titledBy, datedBy }: Collection,
  title: string,
  { today, valid }: Survey,
): string {
  const [, frontmatter = '', body] = template.replaceAll('\r\n', '\n').split(/^---\n/m);
  const fields = parseDocument(frontmatter);
  const typed = new Scalar(title);
  // Left bare, a title with a sign in it could be read as something else.
  if (!/^\p{L}[\p{L}\p{M}\p{N} ,.?-]*$/u.test(title)) typed.type = 'QUOTE_DOUBLE';
  fields.set(titledBy, typed);
  if (datedBy) fields.set(datedBy, today);
  const authors = Object.keys(valid.authors ?? {});
  if (fields.has('author') && authors[0] && !authors.includes(String(fields.get('author'))))
    fields.set('author', authors[0]);
  return `---\n${fields.toString({ lineWidth: 0, flowCollectionPadding: false })}---\n${body}`;
}

/** Writes a draft from the collection's template. It never replaces a file or takes an address that is in use. */
export async function createPage(
  project: Project,
  page: NewPage,
): Promise<{ file: string; address?: string }> {
  const title = page.title.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  const name = nameFrom(page.name?.replace(/\.mdx?$/i, '') ?? title);
  if (!title) throw new OperatorError('The title is empty.');
  if (!name)
    throw new OperatorError('An address takes only English letters and digits. Give one with --name.');

  const file = `content/${page.collection}/${name}.mdx`;
  const address = addressOf(page.collection, file);
  const survey = await surveyContent(project, new Date());
  const refuse = (reason: string): never => {
    throw new OperatorError(
      `${reason} Nothing was written. Choose another title, or another name with --name.`,
    );
  };
  if (address) {
    const holder = survey.pages.find((other) =>
      [other.address, ...other.aliases].map(looseAddress).includes(looseAddress(address)),
    );
    if (holder) refuse(`${address} already belongs to ${holder.file}.`);
    if (isReserved(address)) refuse(`The site needs ${address} for itself.`);
  }

  const template = await readFile(join(codeRoot, 'templates', `${page.collection}.mdx`), 'utf8');
  const path = join(project.root, file);
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, fillTemplate(template, collections[page.collection], title, survey), {
    flag: 'wx',
  }).catch((cause) => {
    if (cause.code === 'EEXIST') refuse(`${file} already exists.`);
    throw cause;
  });
  return { file, address };
}
