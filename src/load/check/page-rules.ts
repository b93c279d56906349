import { blocks } from '../../blocks/index.ts';
import { collections } from '../../model/collections/index.ts';
import { fillFacts } from '../../model/facts.ts';
import { brief, error, warning, type Problem } from '../problems.ts';
import { oneOf, suggest } from '../suggest.ts';
import { placeOf, type Rule, type Survey } from '../survey.ts';

const LONGEST_TITLE = 60;
const DESCRIPTION = { shortest: 50, longest: 160 };

const segmenter = new Intl.Segmenter();

/** Search results cut off what is longer, and make up their own text for what is shorter. */
export const lengths: Rule = ({ pages, facts }) =>
  pages.flatMap((page) => {
    const { describedBy = 'description' } = collections[page.collection];
    const fields = fillFacts(page.loose, facts) as Record<string, string | undefined>;
    const field = fields.description === undefined && fields[describedBy] ? describedBy : 'description';
    const [titleLength = 0, length = 0] = [fields.title ?? '', fields[field] ?? ''].map((text) =>
      /^[ -~]*$/.test(text) ? text.length : [...segmenter.segment(text.slice(0, 5000))].length,
    );
    const advise = (name: string, message: string, hint: string): Problem =>
      warning(page.file, placeOf(page, name), message, hint);
    const problems: Problem[] = [];

    if (titleLength > LONGEST_TITLE) {
      problems.push(
        advise(
          'title',
          `The title has ${titleLength} characters, and search results show about ${LONGEST_TITLE}.`,
          'Shorten it, or put what matters first.',
        ),
      );
    }
    if (length > DESCRIPTION.longest) {
      const hint =
        field !== 'description'
          ? 'Shorten it, or add a shorter "description".'
          : 'Shorten it, or put what matters first.';
      problems.push(
        advise(
          field,
          `The ${field} has ${length} characters, and search results show about ${DESCRIPTION.longest}.`,
          hint,
        ),
      );
    } else if (length < DESCRIPTION.shortest && (length > 0 || page.fields)) {
      const message =
        length > 0
          ? `The ${field} has only ${length} characters.`
          : 'This page has no description for search results.';
      problems.push(
        advise(
          field,
          message,
          `Say what the page offers, in a "${field}" of ${DESCRIPTION.shortest} to ${DESCRIPTION.longest} characters.`,
        ),
      );
    }
    return problems;
  });

/** A slip in the year would hide an article with no word of why. */
export const unlikelyDays: Rule = ({ pages, today }) => {
  const inAYear = `${Number(today.slice(0, 4)) + 1}${today.slice(4)}`;
  return pages.flatMap((page) => {
    const [date, updated] = [page.day, page.loose.updated];
    if (date && date > inAYear) {
      const message = `This page stays hidden until ${date}, which is more than a year away.`;
      return warning(
        page.file,
        placeOf(page, collections[page.collection].datedBy ?? ''),
        message,
        'Check the year. To hold it back with no date, write "draft: true".',
      );
    }
    if (!date || !updated || updated >= date) return [];
    const message = `This says that the page was updated before it was published on ${date}.`;
    return warning(
      page.file,
      placeOf(page, 'updated'),
      message,
      'Correct one of the two days, or delete this line.',
    );
  });
};

export const imageAlt: Rule = ({ pages }) =>
  pages
    .filter(({ loose }) => loose.image && !loose.imageAlt)
    .map((page) =>
      error(
        page.file,
        placeOf(page, 'image'),
        'This picture has no alt text.',
        'Add a line "imageAlt:" that says what it shows, for someone who cannot see it.',
      ),
    );

/** A fragment that showed fragments could come to show itself, without end. */
export const nestedFragments: Rule = ({ entries }) =>
  entries
    .filter(({ address }) => address === undefined)
    .flatMap(({ file, outline, collection }) =>
      outline
        .flatMap(({ uses = [] }) => uses)
        .filter(({ name }) => blocks.get(name)?.showsFragments)
        .map(({ name, line, column }) =>
          error(
            file,
            { line, column },
            `<${name}> cannot sit in a ${collections[collection].noun}, which would then show itself.`,
            'Delete it, and link to the page that has it instead.',
          ),
        ),
    );

/** The schema of interface.yaml cannot know the collections, because their definitions read it. */
export const sharedWordKeys: Rule = ({ data: { texts } }) => {
  const open = Object.values(collections).flatMap(({ name, prefix, words }) =>
    words || prefix === null ? [] : name,
  );
  const typed = (texts.partial as { collections?: object } | undefined)?.collections ?? {};
  const otherwise =
    open.length > 0 ? `Use ${oneOf(open)}.` : 'Delete it: every kind of page has its words above.';
  return Object.keys(typed)
    .filter((key) => !open.includes(key))
    .map((key) =>
      error(
        texts.file,
        placeOf(texts, 'collections', key),
        `No kind of page takes its words from "${brief(key)}" here.`,
        suggest(key, open, otherwise),
      ),
    );
};

/** Only plain pages can be lost: every other kind has a listing that finds it. */
export function unlinkedPages({ pages, data, problems }: Survey, linked: ReadonlySet<string>): Problem[] {
  // The link may be in a part of a file that could not be read.
  if (problems.some(({ severity }) => severity === 'error')) return [];
  return pages
    .filter(
      ({ collection, status, address, file }) =>
        collections[collection].isGeneral && status === 'published' && address !== '/' && !linked.has(file),
    )
    .map((page) =>
      warning(
        page.file,
        placeOf(page, 'title'),
        `Nothing links to ${page.address}, so visitors cannot find it.`,
        `Link to it from another page, or add it to ${data.navigation.file}.`,
      ),
    );
}
