import { looseAddress } from '../addresses.ts';
import { error, FILE_START, type Problem } from '../problems.ts';
import { decode } from '../read/decode.ts';
import { collectionOf } from '../read/layout.ts';
import { likely } from '../suggest.ts';
import { placeOf, standingOf, type LooseFields, type Survey, type SurveyedPage } from '../survey.ts';
import { changedSince, type Base } from '../git.ts';

/** The page that most likely took over from one that is gone. */
function successorOf(
  file: string,
  address: string,
  old: LooseFields,
  pages: SurveyedPage[],
): SurveyedPage | undefined {
  const similar = likely(
    address,
    pages.map((page) => page.address),
  );
  const sharing = (field: 'title' | 'description' | 'excerpt'): SurveyedPage | undefined =>
    pages.find(({ loose }) => old[field] !== undefined && loose[field] === old[field]);
  return (
    pages.find((page) => page.file === file) ??
    sharing('title') ??
    sharing('description') ??
    sharing('excerpt') ??
    pages.find((page) => page.address === similar)
  );
}

/** Reports each address that the base publishes and that now leads nowhere, unless it has been retired. */
export async function lostAddresses(survey: Survey, base: Base): Promise<Problem[]> {
  const { pages, project, today, data } = survey;
  const live = pages.filter(({ status }) => status === 'published');
  const retired = (data.retired.partial ?? []) as (string | undefined)[];
  const kept = new Set(
    [...live.flatMap(({ address, aliases }) => [address, ...aliases]), ...retired].flatMap((address) =>
      address ? [looseAddress(address)] : [],
    ),
  );
  const problems: Problem[] = [];

  for (const [file, bytes] of changedSince(project.root, base)) {
    const collection = collectionOf(file);
    const current = pages.find((page) => page.file === file);
    // Fields that cannot be read may still hold the address.
    if (!collection || (current && !current.fields)) continue;
    const { readFields } = await import('../read/file.ts');
    const old = (readFields(collection, decode(bytes).text ?? '') ?? {}) as LooseFields;
    const { address, aliases, status } = standingOf(collection, file, old, today);
    if (!address || status !== 'published') continue;

    const lost = [address, ...aliases].filter((candidate) => candidate && !kept.has(looseAddress(candidate)));
    const successor = successorOf(file, address, old, live);
    const all = [...(successor?.aliases ?? []), ...lost].join(', ');
    for (const gone of lost) {
      const message = `${gone} is published on ${base.name}, and would now lead nowhere.`;
      const retire = `retire it: add the line "- ${gone}" to ${data.retired.file}.`;
      if (current && current.status !== 'published') {
        const at = placeOf(current, current.status === 'draft' ? 'draft' : 'date');
        problems.push(
          error(file, at, message, `This line takes the page off the site. Undo it, or ${retire}`),
        );
      } else if (successor) {
        const change =
          successor.aliases.length > 0
            ? 'Change the aliases of this page to'
            : 'Add this line to the fields of this page:';
        const at = successor.places['aliases'] ?? successor.places['slug'] ?? placeOf(successor, 'title');
        problems.push(error(successor.file, at, message, `${change} "aliases: [${all}]". Or ${retire}`));
      } else {
        problems.push(
          error(
            file,
            FILE_START,
            message,
            `Add the line "aliases: [${all}]" to the page that replaces it. Or ${retire}`,
          ),
        );
      }
    }
  }
  return problems;
}
