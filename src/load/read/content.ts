import { isLanguage, translationOf } from '../../common/languages.ts';
import type { CollectionName } from '../../model/collections/index.ts';
import { dataFiles, type DataName } from '../../model/data/index.ts';
import { hashOf } from '../cache.ts';
import { recall, storedResults } from '../memory.ts';
import { FILE_START, type Problem } from '../problems.ts';
import type { Project } from '../project.ts';
import type { Source } from '../sources/source.ts';
import { nameProblems } from '../translations/misnamed.ts';
import { decode, type Decoded } from './decode.ts';
import { embeddedPictures } from './embedded-pictures.ts';
import type * as Readers from './file.ts';
import type { ReadEntry, ReadFile } from './file.ts';
import { collectionOf, formIdOf, isIgnored } from './layout.ts';
import { LIMITS } from './limits.ts';
import { report } from './located.ts';
import type { OnParsed } from './mdx-faults/recover.ts';

export interface Content {
  data: Record<DataName, ReadFile>;
  /** By id. */
  forms: Map<string, ReadFile>;
  /** The data files, then the forms. */
  yamlFiles: ReadFile[];
  entries: ReadEntry[];
  /** Those in the site's languages that have an original, each as it reads by itself. */
  translations: ReadFile[];
  /** Every file under content/ and public/, from the project root. */
  files: ReadonlySet<string>;
  /** Where each file under public/ is published. */
  publicAddresses: string[];
  /** The text of each page and data file. */
  texts: ReadonlyMap<string, string>;
  /** All that can be told from one file at a time. */
  problems: Problem[];
}

const unreadable = (message: string, hint = 'Restore it from the history of the repository.'): Decoded => ({
  faults: [{ at: FILE_START, message, hint }],
});

function readText(source: Source, file: string, size: number): Decoded {
  const bytes = size <= LIMITS.bytesWithPictures ? source.read(file) : undefined;
  const decoded = decode(bytes ?? new Uint8Array());
  if (size <= LIMITS.fileBytes) return decoded;
  const pictures = embeddedPictures(file, decoded.text ?? '');
  if (pictures.length > 0) return { faults: pictures };
  const message = `This file is ${Math.ceil(size / 1000)} kB, and the limit is ${LIMITS.fileBytes / 1000} kB.`;
  return unreadable(message, 'Split it into several pages. Keep pictures in files of their own.');
}

/** As typed, so that a slip elsewhere in site.yaml does not hide the translations' own problems. */
export const languagesIn = ({ company }: Content['data']): string[] => [
  ...new Set((company.partial as { languages?: string[] } | undefined)?.languages?.filter(isLanguage)),
];

export async function readContent(project: Project, onParsed?: OnParsed): Promise<Content> {
  const { source, memory } = project;
  const cache = storedResults<ReadFile>(project, 'read');
  const inContent = source.list('content');
  const problems: Problem[] = [];
  const texts = new Map<string, string>();

  function open(file: string): Decoded {
    try {
      const stat = source.stat(file);
      if (!stat) return unreadable('This file is missing.');
      return recall(memory, `text ${file}`, [stat.version], () => readText(source, file, stat.size));
    } catch {
      return unreadable('This file cannot be opened.');
    }
  }

  async function read<Result extends ReadFile>(
    file: string,
    { text, faults }: Decoded,
    parse: (readers: typeof Readers, text: string | undefined) => Result,
  ): Promise<Result> {
    if (text !== undefined) texts.set(file, text);
    const result = await recall(memory, `read ${file}`, [text], () =>
      // The parsers take longer to load than an unchanged site takes to check.
      cache.get(hashOf(file, text ?? '\0'), async () => parse(await import('./file.ts'), text)),
    );
    for (const fault of faults) report({ file, problems }, fault);
    for (const problem of result.problems) problems.push(problem);
    return result as Result;
  }

  const data = {} as Content['data'];
  for (const name of Object.keys(dataFiles) as DataName[]) {
    const file = `content/${dataFiles[name].path}`;
    const isLeftOut = 'optional' in dataFiles[name] && !inContent.includes(file);
    const opened = isLeftOut ? { text: '', faults: [] } : open(file);
    data[name] = await read(file, opened, ({ readDataFile }, text) => readDataFile(name, file, text));
  }

  const languages = languagesIn(data);
  problems.push(...nameProblems(inContent, languages));

  const readForm = (file: string): Promise<ReadFile> =>
    read(file, open(file), ({ readFormFile }, text) => readFormFile(file, text));
  const readPage = (file: string, collection: CollectionName): Promise<ReadEntry> =>
    read(file, open(file), ({ readEntry }, text) => readEntry(collection, file, text, onParsed));

  const forms: Content['forms'] = new Map();
  const entries: ReadEntry[] = [];
  const translations: ReadFile[] = [];
  for (const file of inContent) {
    const translated = translationOf(file);
    const original = translated?.original ?? file;
    const [id, collection] = [formIdOf(original), collectionOf(file)];
    if (!translated) {
      if (id) forms.set(id, await readForm(file));
      if (collection) entries.push(await readPage(file, collection));
    } else if (languages.includes(translated.language)) {
      const name = (Object.keys(data) as DataName[]).find((one) => data[one].file === original);
      if (name)
        translations.push(
          await read(file, open(file), ({ readDataFile }, text) => readDataFile(name, file, text)),
        );
      else if (!inContent.includes(original)) continue;
      else if (collection) translations.push(await readPage(file, collection));
      else if (id) translations.push(await readForm(file));
    }
  }
  cache.save();
  const inPublic = source.list('public');
  const files = new Set([...inContent.filter((file) => !isIgnored(file)), ...inPublic]);
  const publicAddresses = inPublic.map((file) => file.slice('public'.length));
  const yamlFiles = [...Object.values(data), ...forms.values()];
  return { data, forms, yamlFiles, entries, translations, files, publicAddresses, texts, problems };
}
