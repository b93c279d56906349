import { readFile, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { createNew, createTranslation } from '../editing/create-new.ts';
import { checkUploadSize } from '../editing/import/limits.ts';
import { collectionFor, FORM, kinds, nameFrom, type Plan } from '../editing/new-page.ts';
import { readArguments } from '../server/arguments.ts';
import { OperatorError } from '../common/operator-error.ts';
import { formIdOf } from '../load/read/layout.ts';
import { ownProject } from './own-project.ts';

const USAGE = `Usage: npm run new -- [kind] [title] [--name file-name] [--from draft.docx]
       npm run new -- translation [file or address] [language] [--cards]

Writes a draft, and asks for what is left out. The kinds are ${kinds.join(', ')}.
With --from, the text and pictures come from a Word file, and so does the title if you give none.
A translation starts with its original's words. With --cards it has only the fields, which a page's cards show.`;

const TRANSLATION = 'translation';

/** The check warns of this alt text until it is replaced. An empty one is an error, which would stop the build. */
const STAND_IN_ALT = 'Image';

let answers: AsyncIterator<string> | undefined;

async function ask(question: string): Promise<string> {
  // Unlike readline's question(), this keeps answers that are piped in before they are asked for.
  answers ??= createInterface({ input: process.stdin })[Symbol.asyncIterator]();
  process.stdout.write(`${question} `);
  const { value, done } = await answers.next();
  if (done) throw new OperatorError(`\n${USAGE}`);
  return value.trim() || ask(question);
}

async function readWordFile(typed: string): Promise<Buffer> {
  // npm runs a script in the project's folder, wherever it was typed.
  const path = resolve(process.env.INIT_CWD ?? '', typed);
  const stats = await stat(path).catch(() => undefined);
  if (!stats?.isFile()) throw new OperatorError(`There is no file at ${path}.`);
  checkUploadSize(stats.size, 'file', 'Compress its pictures in Word, or split it.');
  return readFile(path).catch(() => {
    throw new OperatorError(`${path} cannot be opened. Close it in Word, and check that you may read it.`);
  });
}

function reportImport({ lost, pictures }: Plan): void {
  const list = (heading: string, lines: string[]): void => {
    if (lines.length > 0) console.log(`\n${heading}\n${lines.map((line) => `  ${line}`).join('\n')}`);
  };
  list('Not everything could be kept:', lost);
  list(
    `These pictures need alt text. In place of "${STAND_IN_ALT}", say what each shows:`,
    pictures.filter(({ alt }) => !alt).map(({ path }) => `![${STAND_IN_ALT}](${path})`),
  );
}

async function startTranslation([typed, ...named]: string[], isCards: boolean): Promise<void> {
  const wanted = {
    original: typed ?? (await ask('Of which page or file?')),
    language: named.join(' ') || (await ask('Into which language?')),
    isCards,
  };
  const { file, address, isDraft, isVocabulary } = await createTranslation(ownProject(), wanted);
  console.log(`Wrote ${file}`);
  if (isVocabulary) console.log('List in it the words that visitors use in this language.');
  else console.log('Write over its words. A field that you delete shows the original’s.');
  if (address) console.log(`"npm run dev" shows it at ${address}.`);
  if (isDraft) console.log('To publish it, delete its "draft" line.');
}

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = readArguments(USAGE, {
    args,
    allowPositionals: true,
    options: { name: { type: 'string' }, from: { type: 'string' }, cards: { type: 'boolean' } },
  });

  const project = ownProject();
  const [kind, ...words] = positionals;
  const asked = nameFrom(kind ?? (await ask(`What kind (${[...kinds, TRANSLATION].join(', ')})?`)));
  if (['translate', TRANSLATION].includes(asked)) {
    if (values.name ?? values.from)
      throw new OperatorError(
        'A translation takes its name and its text from its original, so leave out --name and --from.',
      );
    await startTranslation(words, Boolean(values.cards));
    process.exit(0);
  }
  if (values.cards) throw new OperatorError(`--cards is for a translation.\n${USAGE}`);
  const collection = collectionFor(asked);
  const { noun = FORM, titledBy = 'title' } = collection ?? {};
  const draft = values.from === undefined ? undefined : await readWordFile(values.from);
  const question = titledBy === noun ? `What is the ${noun}?` : `What is its ${titledBy}?`;
  const title = words.join(' ') || (draft ? '' : await ask(question));
  const name =
    values.name ??
    (title ? nameFrom(title) || (await ask('What is its name in English letters?')) : undefined);
  const plan = await createNew(project, { kind: asked, title, name, draft, standInAlt: STAND_IN_ALT });
  const { file, address = '/faq' } = plan;
  if (collection) {
    console.log(
      `Wrote ${file}\n"npm run dev" shows it at ${address}. To publish it, delete its "draft" line.`,
    );
  } else {
    console.log(`Wrote ${file}\nTo show it, put <EnquiryForm form="${formIdOf(file)}" /> in a page.`);
  }
  reportImport(plan);
  process.exit(0);
}
