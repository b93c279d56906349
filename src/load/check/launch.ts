import type { Settings } from '../../model/settings.ts';
import { brief, error, FILE_START, warning, type Problem } from '../problems.ts';
import type { Reference } from '../read/located.ts';
import { placeOf, type Rule, type Survey } from '../survey.ts';
import { understatedBadge } from './price-rules.ts';

const PLACEHOLDER_HOST = /(^|[@/.])example\.(com|org|net)\b/i;
const PLACEHOLDER_PHONE = /^\+?[\d\s()-]*(0[\s-]?){7}/;

const samples: Rule = ({ data, entries }) =>
  [...Object.values(data), ...entries.filter(({ status }) => status !== 'draft')].flatMap(
    ({ file, references }) =>
      references
        .filter(({ kind }) => kind === 'sample')
        .map(({ at, value: block }) => {
          const what = block
            ? `This <${block}>`
            : file === data.company.file
              ? 'The name of the company'
              : 'This entry';
          return error(file, at, `${what} is a sample.`, 'Put in the real one, and remove "sample".');
        }),
  );

/** Any text in a data file that is an example.com address or a row of zeros. */
const placeholders: Rule = ({ data }) =>
  Object.values(data).flatMap((read) =>
    Object.entries(read.places).flatMap(([path, at]) => {
      const value = path
        .split('.')
        .reduce((holder, key) => (holder as Record<string, unknown> | undefined)?.[key], read.partial);
      const isDetail =
        typeof value === 'string' &&
        /^(link|email|phone|value|booking|video|linkedin|github)$/.test(path.split('.').at(-1) ?? '');
      if (!isDetail || !(PLACEHOLDER_HOST.test(value) || PLACEHOLDER_PHONE.test(value))) return [];
      return [error(read.file, at, `"${brief(value)}" is a placeholder.`, "Put in the company's own.")];
    }),
  );

const unsetLinks: Rule = ({ valid: { company }, data: { company: read }, facts }) =>
  (['booking', 'video'] as const)
    .filter((name) => company && !company[name])
    .map((name) =>
      warning(
        read.file,
        placeOf(read, name),
        `"${name}" is not set, so its links go to ${facts[name]}.`,
        'Add the address, if there is one.',
      ),
    );

const unconfirmedFacts: Rule = ({ valid: { facts = {} }, data: { facts: read } }) =>
  Object.entries(facts)
    .filter(([, { confirmed }]) => !confirmed)
    .map(([id, { value, label, alsoClaimed, note }]) => {
      const others = alsoClaimed.length > 0 ? `Also claimed: ${alsoClaimed.join(' and ')}.` : '';
      const hint = [others, note, 'Correct it if need be, then add "confirmed: true".']
        .filter(Boolean)
        .join(' ');
      return error(read.file, placeOf(read, id), `The fact "${value} ${label}" is not confirmed.`, hint);
    });

/** Two figures that a reader may take for one count, until the owner has confirmed both. */
const differingFacts: Rule = ({ valid: { facts = {} }, data, entries }) => {
  const published = [...Object.values(data), ...entries.filter(({ status }) => status !== 'draft')];
  const placed = (id: string): string | undefined => {
    const isUse = ({ kind, value, path }: Reference): boolean =>
      kind === 'fact' && value === id && path?.at(-1) !== 'differsFrom';
    const files = published.filter(({ references }) => references.some(isUse)).map(({ file }) => file);
    return files.length > 0 ? `[[${id}]] is in ${files.join(', ')}.` : undefined;
  };
  return Object.entries(facts).flatMap(([id, fact]) => {
    const { differsFrom = id } = fact;
    const other = facts[differsFrom];
    if (!other || other.value === fact.value || (fact.confirmed && other.confirmed)) return [];
    const places = [id, differsFrom].map(placed);
    if (places.includes(undefined)) return [];
    return [
      error(
        data.facts.file,
        placeOf(data.facts, id, 'differsFrom'),
        `The site says both "${fact.value} ${fact.label}" and "${other.value} ${other.label}". Are both true?`,
        `${places.join(' ')} Use one of them everywhere, or word each so that the difference is plain and confirm both.`,
      ),
    ];
  });
};

const unconfirmedPages: Rule = ({ pages }) =>
  pages
    .filter(({ loose, status }) => loose.unconfirmed && status !== 'draft')
    .map((page) =>
      error(
        page.file,
        placeOf(page, 'unconfirmed'),
        `What ${page.address} says is not confirmed.`,
        'Read it (with a lawyer, for a legal page), correct it, then remove this line.',
      ),
    );

function settingsProblems({ SITE_URL, destinations }: Settings): Problem[] {
  const unset = (message: string, hint: string): Problem => error('.env', FILE_START, message, hint);
  return [
    PLACEHOLDER_HOST.test(SITE_URL) &&
      unset(
        'SITE_URL is not set, so search engines would be sent to example.com.',
        'Set it to the public address, in the environment or in .env.',
      ),
    !destinations.some(({ isSetUp }) => isSetUp) &&
      unset(
        'Enquiries have no destination: they would be stored, but nobody would be told.',
        `Set ${destinations.map(({ needs }) => needs.join(' and ')).join(', or ')}.`,
      ),
  ].filter((problem) => problem !== false);
}

/** Everything that the owner must replace or confirm before the site goes live. */
export const launchProblems = (survey: Survey, settings: Settings): Problem[] => [
  ...[
    samples,
    placeholders,
    unsetLinks,
    unconfirmedFacts,
    differingFacts,
    unconfirmedPages,
    understatedBadge,
  ].flatMap((rule) => rule(survey)),
  ...settingsProblems(settings),
];
