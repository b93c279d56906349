import { blocks } from '../../blocks/index.ts';
import { canDrawTitle } from '../../common/drawable.ts';
import { languageName } from '../../common/languages.ts';
import { pick } from '../../common/values.ts';
import { collections } from '../../model/collections/index.ts';
import { fillFacts } from '../../model/facts.ts';
import { brief, error, isError } from '../problems.ts';
import { oneOf, suggest } from '../suggest.ts';
import { errorAt, warningAt, type Edition, type Problems, type Survey } from '../survey.ts';

const LONGEST_TITLE = 60;
export const DESCRIPTION = { shortest: 50, longest: 160 };

const segmenter = new Intl.Segmenter();
const lengthOf = (text = ''): number =>
  /^[ -~]*$/.test(text) ? text.length : [...segmenter.segment(text.slice(0, 5000))].length;
const tooLong = (field: string, length: number, limit: number): string =>
  `The ${field} has ${length} characters, and search results show about ${limit}.`;

/** Search results cut off what is longer, and make up their own text for what is shorter. */
export function* lengths({ pages, facts }: Survey): Problems {
  const shorten = 'Shorten it, or put what matters first.';
  for (const page of pages.filter(({ loose }) => !loose.unlisted)) {
    const { describedBy = 'description' } = collections[page.collection];
    const typed = page.loose as Record<string, string | undefined>;
    const fields = fillFacts(pick(typed, 'title', 'description', describedBy), facts);
    const field = fields.description === undefined && fields[describedBy] ? describedBy : 'description';
    const [titleLength, length] = [lengthOf(fields.title), lengthOf(fields[field])];

    if (titleLength > LONGEST_TITLE)
      yield warningAt(page, 'title', tooLong('title', titleLength, LONGEST_TITLE), shorten);
    if (length > DESCRIPTION.longest) {
      const hint = field === 'description' ? shorten : 'Shorten it, or add a shorter "description".';
      yield warningAt(page, field, tooLong(field, length, DESCRIPTION.longest), hint);
    } else if (length < DESCRIPTION.shortest && (length > 0 || page.fields)) {
      const message =
        length > 0
          ? `The ${field} has only ${length} characters.`
          : 'This page has no description for search results.';
      const hint = `Say what the page offers, in a "${field}" of ${DESCRIPTION.shortest} to ${DESCRIPTION.longest} characters.`;
      yield warningAt(page, field, message, hint);
    }
  }
}

/** A page's card is the picture that shows where its link is shared. */
export function* cardTitles(survey: Survey | Edition): Problems {
  const { pages, facts } = survey;
  // A translator cannot choose another script.
  if ('language' in survey && !canDrawTitle(languageName(survey.language, survey.language))) return;
  for (const page of pages) {
    const field = page.address === '/' && page.loose.heading ? 'heading' : 'title';
    const title = fillFacts(page.loose[field], facts);
    if (!title || canDrawTitle(title)) continue;
    const message = `The picture for sharing this page cannot draw this ${field}, and shows the site's tagline in its place.`;
    const hint = `Its fonts have Latin and Devanagari letters. To have the ${field} there, write it in those.`;
    yield warningAt(page, field, message, hint);
  }
}

/** A slip in the year would hide an article with no word of why. */
export function* unlikelyDays({ pages, today }: Survey): Problems {
  const inAYear = `${Number(today.slice(0, 4)) + 1}${today.slice(4)}`;
  for (const page of pages) {
    const { day, loose, collection } = page;
    if (day && day > inAYear) {
      const message = `This page stays hidden until ${day}, which is more than a year away.`;
      const hint = 'Check the year. To hold it back with no date, write "draft: true".';
      yield warningAt(page, collections[collection].datedBy ?? '', message, hint);
    } else if (day && loose.updated && loose.updated < day) {
      const message = `This says that the page was updated before it was published on ${day}.`;
      yield warningAt(page, 'updated', message, 'Correct one of the two days, or delete this line.');
    }
  }
}

export function* dueReviews({ entries, today }: Survey): Problems {
  const hint = 'Check that it is still true, then move this day on or delete the line.';
  for (const entry of entries) {
    const { reviewBy } = entry.loose;
    if (reviewBy && reviewBy <= today && entry.status !== 'draft')
      yield warningAt(entry, 'reviewBy', `This page has been due for review since ${reviewBy}.`, hint);
  }
}

export function* imageAlt({ pages }: Survey): Problems {
  const hint = 'Add a line "imageAlt:" that says what it shows, for someone who cannot see it.';
  for (const page of pages.filter(({ loose }) => loose.image && !loose.imageAlt))
    yield errorAt(page, 'image', 'This picture has no alt text.', hint);
}

/** A fragment that showed fragments could come to show itself, without end. */
export function* nestedFragments({ entries }: Survey): Problems {
  for (const { file, outline, collection } of entries.filter(({ address }) => address === undefined)) {
    for (const use of outline.flatMap(({ uses = [] }) => uses)) {
      if (!blocks.get(use.name)?.showsFragments) continue;
      const message = `<${use.name}> cannot sit in a ${collections[collection].noun}, which would then show itself.`;
      yield error(file, use, message, 'Delete it, and link to the page that has it instead.');
    }
  }
}

/** The schema of interface.yaml cannot know the collections, because their definitions read it. */
export function* sharedWordKeys({ data: { texts } }: Survey): Problems {
  const open = Object.values(collections).flatMap(({ name, prefix, words }) =>
    words || prefix === null ? [] : name,
  );
  const typed = (texts.partial as { collections?: object } | undefined)?.collections ?? {};
  const otherwise =
    open.length > 0 ? `Use ${oneOf(open)}.` : 'Delete it: every kind of page has its words above.';
  for (const key of Object.keys(typed).filter((key) => !open.includes(key))) {
    const message = `No kind of page takes its words from "${brief(key)}" here.`;
    yield errorAt(texts, `collections.${key}`, message, suggest(key, open, otherwise));
  }
}

/** Only plain pages can be lost: every other kind has a listing that finds it. */
export function* unlinkedPages({ live, data, problems }: Survey, linked: ReadonlySet<string>): Problems {
  // The link may be in a part of a file that could not be read.
  if (problems.some(isError)) return;
  const hint = `Link to it from another page, or add it to ${data.navigation.file}. If only an advertisement leads to it, write "unlisted: true".`;
  for (const page of live) {
    const { collection, address, file, loose, isHollow } = page;
    if (
      collections[collection].isGeneral &&
      address !== '/' &&
      !loose.unlisted &&
      !isHollow &&
      !linked.has(file)
    )
      yield warningAt(page, 'title', `Nothing links to ${address}, so visitors cannot find it.`, hint);
  }
}
