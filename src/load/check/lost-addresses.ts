import { translationOf, withPrefix } from '../../common/languages.ts';
import { collections } from '../../model/collections/index.ts';
import { looseAddress } from '../../model/addresses.ts';
import type { Base } from '../git.ts';
import { error, FILE_START, type Problem } from '../problems.ts';
import { errorAt, type LooseFields, type Problems, type Survey } from '../survey.ts';
import { findDepartures, textsOfBase, withWhereabouts, type Departure } from './departures.ts';

const retiredIn = ({ data }: Survey): string[] => ((data.retired.partial ?? []) as string[]).filter(Boolean);

const nowhere = (address: string, base: Base): string =>
  `${address} is published on ${base.name}, and would now lead nowhere.`;

const howToRetire = (address: string, { data }: Survey): string =>
  `retire it: add the line "- ${address}" to ${data.retired.file}.`;

/** Reports each address that the base publishes and that now leads nowhere, unless it has been retired. */
function* lostAddresses(survey: Survey, base: Base, departures: Departure[]): Problems {
  const { live } = survey;
  const kept = new Set(
    [...live.flatMap(({ address, aliases }) => [address, ...aliases]), ...retiredIn(survey)].flatMap(
      (address) => (address ? [looseAddress(address)] : []),
    ),
  );

  for (const { file, addresses, current, successor } of departures.filter(
    ({ isDiscarded }) => !isDiscarded,
  )) {
    const lost = addresses.filter((address) => !kept.has(looseAddress(address)));
    const all = [...(successor?.aliases ?? []), ...lost].join(', ');
    for (const gone of lost) {
      const message = nowhere(gone, base);
      const retire = howToRetire(gone, survey);
      if (current && current.status !== 'published') {
        const field = current.status === 'draft' ? 'draft' : (collections[current.collection].datedBy ?? '');
        const hint = `This line takes the page off the site. Undo it, or ${retire}`;
        yield errorAt(current, field, message, hint);
      } else if (successor) {
        const change =
          successor.aliases.length > 0
            ? 'Change the aliases of this page to'
            : 'Add this line to the fields of this page:';
        const field = ['aliases', 'slug'].find((name) => successor.places[name]) ?? 'title';
        yield errorAt(successor, field, message, `${change} "aliases: [${all}]". Or ${retire}`);
      } else {
        const hint = `Add the line "aliases: [${all}]" to the page that replaces it. Or ${retire}`;
        yield error(file, FILE_START, message, hint);
      }
    }
  }
}

/**
 * The same for a translated page whose original stays. One that goes with its original, or with its whole
 * language, has been decided on there.
 */
async function lostTranslations(survey: Survey, base: Base): Promise<Problem[]> {
  const { files, textOf } = textsOfBase(survey, base);
  const retired = retiredIn(survey).map(looseAddress);
  const problems: Problem[] = [];
  for (const file of files) {
    const { original = '', language } = translationOf(file) ?? {};
    const edition = survey.editions.find((one) => one.language === language);
    if (!edition || textOf(file) === survey.texts.get(file)) continue;
    const page = survey.live.find((one) => one.file === original);
    if (!page || edition.live.some((one) => one.file === file)) continue;
    const { readTyped } = await import('../read/file.ts');
    const past = (name: string) => readTyped(name, textOf(name), collections[page.collection].schema);
    const wasPublished = [file, original]
      .map(past)
      .every(({ partial, body }) => body.trim() && !(partial as LooseFields | undefined)?.draft);
    const address = withPrefix(`/${language}`, page.address);
    if (!wasPublished || retired.includes(looseAddress(address))) continue;
    const hint = `Bring the translation back, or ${howToRetire(address, survey)}`;
    problems.push(error(file, FILE_START, nowhere(address, base), hint));
  }
  return problems;
}

/** The problems, told where missing pages went, and with the addresses that have been lost since the base. */
export async function againstBase(problems: Problem[], survey: Survey, base: Base): Promise<Problem[]> {
  const departures = await findDepartures(survey, base);
  return [
    ...withWhereabouts(problems, departures),
    ...lostAddresses(survey, base, departures),
    ...(await lostTranslations(survey, base)),
  ];
}
