// The original and the language that a writer means.
import { posix } from 'node:path';
import type { z } from 'zod';
import { codeOf, isLanguage, languageName, translationOf } from '../../common/languages.ts';
import { OperatorError } from '../../common/operator-error.ts';
import type { ReadFile } from '../../load/read/file.ts';
import { oneOf, suggest } from '../../load/suggest.ts';
import type { Survey, SurveyedEntry } from '../../load/survey.ts';
import { looseAddress } from '../../model/addresses.ts';
import { schemaOf } from '../../load/read/schema-of.ts';

interface Original {
  read: ReadFile | SurveyedEntry;
  schema: z.ZodType;
}

const withoutEnding = (file: string): string => file.replace(/(\/index)?\.(mdx?|yaml)$/, '');

function filesCalled(typed: string, { entries, pages, yamlFiles }: Survey): Original['read'][] {
  const all = [...entries, ...yamlFiles];
  const path = `/${typed.replace(/^https?:\/\/[^/]+|[?#].*/g, '').replace(/^\.?\//, '')}`;
  const isAt = (address: string): boolean => looseAddress(address) === looseAddress(path);
  const matches = [
    all.filter(({ file }) => path.endsWith(`/${file}`)),
    pages.filter(({ address }) => isAt(address)),
    pages.filter(({ aliases }) => aliases.some(isAt)),
    all.filter(({ file }) => [file, withoutEnding(file)].some((name) => `/${name}`.endsWith(path))),
  ];
  return matches.find(({ length }) => length > 0) ?? [];
}

/** Takes /about, about, pages/about.mdx or content/pages/about.mdx. */
export function originalCalled(typed: string, survey: Survey): Original {
  const path = typed.trim().replaceAll('\\', '/');
  const { original } = translationOf(path) ?? {};
  if (original) throw new OperatorError(`${path} is a translation itself. Start from ${original}.`);
  const found = path ? filesCalled(path, survey) : [];
  const [read] = found;
  if (found.length > 1)
    throw new OperatorError(`"${typed}" could mean ${oneOf(found.map(({ file }) => file))}. Say which.`);
  if (read) return { read, schema: schemaOf(read.file) as z.ZodType };
  const files = [...survey.entries, ...survey.yamlFiles].map(({ file }) => file);
  const addresses = survey.pages.map(({ address }) => address);
  const advice = 'Give an address, such as /about, or a file, such as content/site.yaml.';
  const hint = posix.extname(path)
    ? suggest(path, files, advice)
    : suggest(posix.join('/', path), addresses, advice);
  throw new OperatorError(`There is no page, form or data file called "${typed}". ${hint}`);
}

/** Takes mr, Marathi or मराठी, and gives the code. */
export function languageCalled(typed: string, { editions, data, valid }: Survey): string {
  const asked = typed.trim().toLowerCase();
  const isCalled = (code: string): boolean =>
    [code, languageName(code), languageName(code, code)].some((name) => name.toLowerCase() === asked);
  const codes = editions.map(({ language }) => language);
  const code = codes.find(isCalled);
  if (code) return code;

  const own = codeOf(valid.company?.language ?? 'en');
  if (isCalled(own)) throw new OperatorError(`${languageName(own)} is the language of the originals.`);
  const name = isLanguage(asked) ? languageName(asked) : `"${typed}"`;
  const listed = codes.map((one) => `${one} (${languageName(one)})`);
  const adding = `${isLanguage(asked) ? asked : 'its code, such as mr for Marathi,'} to "languages" in ${data.company.file}.`;
  const advice = codes.length > 0 ? `Use ${oneOf(listed)}, or add ${adding}` : `Add ${adding}`;
  throw new OperatorError(`The site is not published in ${name}. ${advice}`);
}
