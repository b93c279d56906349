import { collections } from '../../model/collections/index.ts';
import { looseAddress } from '../../model/addresses.ts';
import type { Base } from '../git.ts';
import { error, FILE_START, type Problem } from '../problems.ts';
import { placeOf, type Survey } from '../survey.ts';
import type { Departure } from './departures.ts';

/** Reports each address that the base publishes and that now leads nowhere, unless it has been retired. */
export function lostAddresses({ pages, data }: Survey, base: Base, departures: Departure[]): Problem[] {
  const live = pages.filter(({ status }) => status === 'published');
  const retired = (data.retired.partial ?? []) as (string | undefined)[];
  const kept = new Set(
    [...live.flatMap(({ address, aliases }) => [address, ...aliases]), ...retired].flatMap((address) =>
      address ? [looseAddress(address)] : [],
    ),
  );
  const problems: Problem[] = [];

  for (const { file, addresses, current, successor } of departures) {
    const lost = addresses.filter((address) => !kept.has(looseAddress(address)));
    const all = [...(successor?.aliases ?? []), ...lost].join(', ');
    for (const gone of lost) {
      const message = `${gone} is published on ${base.name}, and would now lead nowhere.`;
      const retire = `retire it: add the line "- ${gone}" to ${data.retired.file}.`;
      if (current && current.status !== 'published') {
        const at = placeOf(
          current,
          current.status === 'draft' ? 'draft' : (collections[current.collection].datedBy ?? ''),
        );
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
