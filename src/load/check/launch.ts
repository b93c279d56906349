import { languageName } from '../../common/languages.ts';
import type { Settings } from '../../model/settings.ts';
import { looseAddress } from '../../model/addresses.ts';
import { fillFacts, priceFacts } from '../../model/facts.ts';
import { brief, error, FILE_START, warning, type Problem } from '../problems.ts';
import type { ReadFile } from '../read/file.ts';
import type { Reference } from '../read/located.ts';
import { errorAt, matchesIn, warningAt, type Problems, type Survey } from '../survey.ts';
import { referencesInBody } from '../translations/outdated-body.ts';
import { notesIn } from '../translations/version.ts';
import { privacyPage } from './marketing-rules.ts';
import { understatedBadge } from './price-rules.ts';
import { templateText } from './template-text.ts';

const DETAIL = /(^|\.)(link|email|phone|whatsapp|value|booking|video|linkedin|github)$/;
const PLACEHOLDER_HOST = /(^|[@/.])example\.(com|org|net)\b/i;
const PLACEHOLDER_PHONE = /^\+?[\d\s()-]*(0[\s-]?){7}/;

const withoutDrafts = ({ yamlFiles, entries }: Pick<Survey, 'yamlFiles' | 'entries'>): ReadFile[] => [
  ...yamlFiles,
  ...entries.filter(({ status }) => status !== 'draft'),
];

function* samples(survey: Survey): Problems {
  for (const { file, references } of withoutDrafts(survey)) {
    const entry = file === survey.data.company.file ? 'The name of the company' : 'This entry';
    for (const { at, value: block } of references.filter(({ kind }) => kind === 'sample')) {
      const what = block ? `This <${block}>` : entry;
      yield error(file, at, `${what} is a sample.`, 'Put in the real one, and remove "sample".');
    }
  }
}

/** Any text in a data file that is an example.com address or a row of zeros. */
function* placeholders({ data }: Survey): Problems {
  for (const read of Object.values(data)) {
    for (const path of Object.keys(read.places).filter((path) => DETAIL.test(path))) {
      const value = path
        .split('.')
        .reduce((holder, key) => (holder as Record<string, unknown> | undefined)?.[key], read.partial);
      if (typeof value === 'string' && (PLACEHOLDER_HOST.test(value) || PLACEHOLDER_PHONE.test(value)))
        yield errorAt(read, path, `"${brief(value)}" is a placeholder.`, "Put in the company's own.");
    }
  }
}

function* unsetLinks({ valid: { company }, data, facts }: Survey): Problems {
  for (const name of ['booking', 'video'] as const) {
    const message = `"${name}" is not set, so its links go to ${facts[name]}.`;
    if (company && !company[name])
      yield warningAt(data.company, name, message, 'Add the address, if there is one.');
  }
}

function* unconfirmedFacts({ valid: { facts = {} }, data }: Survey): Problems {
  for (const [id, { value, label, alsoClaimed, note, confirmed }] of Object.entries(facts)) {
    if (confirmed) continue;
    const others = alsoClaimed.length > 0 ? `Also claimed: ${alsoClaimed.join(' and ')}.` : '';
    const hint = [others, note, 'Correct it if need be, then add "confirmed: true".']
      .filter(Boolean)
      .join(' ');
    yield errorAt(data.facts, id, `The fact "${value} ${label}" is not confirmed.`, hint);
  }
}

/** Two figures that a reader may take for one count, until the owner has confirmed both. */
function* differingFacts(survey: Survey): Problems {
  const { facts = {} } = survey.valid;
  const placed = (id: string): string | undefined => {
    const isUse = ({ kind, value, path }: Reference): boolean =>
      kind === 'fact' && value === id && path?.at(-1) !== 'differsFrom';
    const users = withoutDrafts(survey).filter(({ references }) => references.some(isUse));
    return users.length > 0 ? `[[${id}]] is in ${users.map(({ file }) => file).join(', ')}.` : undefined;
  };
  for (const [id, fact] of Object.entries(facts)) {
    const { differsFrom = id } = fact;
    const other = facts[differsFrom];
    if (!other || other.value === fact.value || (fact.confirmed && other.confirmed)) continue;
    const places = [id, differsFrom].map(placed);
    if (places.includes(undefined)) continue;
    const message = `The site says both "${fact.value} ${fact.label}" and "${other.value} ${other.label}". Are both true?`;
    const hint = `${places.join(' ')} Use one of them everywhere, or word each so that the difference is plain and confirm both.`;
    yield errorAt(survey.data.facts, `${id}.differsFrom`, message, hint);
  }
}

function* unconfirmedPages({ entries }: Survey): Problems {
  const hint = 'Read it (with a lawyer, where it states the law), correct it, then remove this line.';
  for (const entry of entries.filter(({ loose, status }) => loose.unconfirmed && status !== 'draft'))
    yield errorAt(entry, 'unconfirmed', `What ${entry.address ?? 'this file'} says is not confirmed.`, hint);
}

function* unconfirmedPrices({ valid: { pricing }, data: { pricing: read } }: Survey): Problems {
  if (!pricing || pricing.confirmed) return;
  const facts = priceFacts(pricing);
  const prices = [...pricing.plans, ...pricing.tools].map(
    ({ id, name }) => `${name} ${facts[`price-${id}`]}`,
  );
  const confirm = 'Correct this if need be, then add "confirmed: true" to this file.';
  yield errorAt(
    read,
    'plans',
    'The prices are not confirmed.',
    `By the month: ${prices.join(', ')}. ${confirm}`,
  );
  const promise = `The promise of a full refund for ${pricing.refundDays} days is not confirmed.`;
  if (pricing.refundDays > 0) yield errorAt(read, 'refundDays', promise, `It binds the company. ${confirm}`);
}

const HONOUR =
  /^(?! *#(?!#)).*?(?:(?:award|prize)[- ]winn|\b(?:won|wins?|winners?)\b[^.\n]{0,50}\b(?:award|prize)|hackathon).*$/gim;

function* unconfirmedAwards(survey: Survey): Problems {
  const { valid, data } = survey;
  if (!valid.company || valid.company.awardsConfirmed) return;
  const hint = `Name it and its year, or delete it. When all are true, add "awardsConfirmed: true" to ${data.company.file}.`;
  for (const { file } of withoutDrafts(survey).filter((read) => read !== data.synonyms))
    for (const { at } of matchesIn(survey, file, HONOUR))
      yield error(file, at, 'This claim of an award or a hackathon is not confirmed.', hint);
}

/** The link is left out by itself, but the sentence round it may still speak of the page. */
function* mentionsOfSamples(survey: Survey): Problems {
  for (const { file, references } of withoutDrafts(survey)) {
    for (const { kind, value, at, path, isProp } of references) {
      if (kind !== 'link' || (path && !isProp) || !survey.deletedSamples.has(looseAddress(value))) continue;
      yield warning(file, at, `This speaks of ${value}, a sample that is gone.`, 'Reword it, or delete it.');
    }
  }
}

function* privacyOfVisits(survey: Survey): Problems {
  const page = privacyPage(survey);
  if (!page || /campaign|advertisement/i.test(survey.texts.get(page.file) ?? '')) return;
  const message = `${page.address} does not say that a form also stores the first page, referrer and campaign of the visit.`;
  yield warningAt(page, 'title', message, 'Add that to what it says is stored.');
}

function* privacyOfCounting(survey: Survey): Problems {
  const page = privacyPage(survey);
  if (!page || !survey.valid.company?.countVisits) return;
  const text = fillFacts(survey.texts.get(page.file) ?? '', survey.facts);
  if (
    /\bcount(s|ed|ing)? (of )?(page )?(visit|view)/i.test(text) &&
    /could not answer|unanswered/i.test(text)
  )
    return;
  const message = `${page.address} does not say that visits are counted and unanswered questions are kept.`;
  const hint = 'Add [[counting]] and [[unanswered]] to it, and take out whatever they contradict.';
  yield warningAt(page, 'title', message, hint);
}

function* modelTranslations({ editions, texts }: Survey): Problems {
  const hint = 'Have one read it beside its original and correct it, then delete this line.';
  for (const { language, yamlFiles, entries } of editions) {
    const message = `A model wrote this in ${languageName(language)}, and no native speaker has read it.`;
    for (const { file } of withoutDrafts({ yamlFiles, entries })) {
      const { byModel } = notesIn(file, texts.get(file) ?? '');
      if (byModel) yield error(file, byModel, message, hint);
    }
  }
}

/** A sample outlives its original in a translation. What a translation shares with its original is listed there. */
function* translatedSamples({ editions }: Survey): Problems {
  for (const edition of editions) {
    const entries = edition.entries.map((entry) => ({ ...entry, references: referencesInBody(entry) }));
    const bodies = { ...edition, yamlFiles: [], entries };
    yield* [...samples(bodies), ...mentionsOfSamples(bodies)];
  }
}

function* unsetSettings({ SITE_URL, destinations }: Settings): Problems {
  if (PLACEHOLDER_HOST.test(SITE_URL)) {
    const message = 'SITE_URL is not set, so search engines would be sent to example.com.';
    yield error('.env', FILE_START, message, 'Set it to the public address, in the environment or in .env.');
  }
  if (!destinations.some(({ isSetUp }) => isSetUp)) {
    const message = 'Enquiries have no destination: they would be stored, but nobody would be told.';
    const needed = destinations.map(({ needs }) => needs.join(' and '));
    yield error('.env', FILE_START, message, `Set ${needed.join(', or ')}.`);
  }
}

/** Everything that the owner must replace or confirm before the site goes live. */
export const launchProblems = (survey: Survey, settings: Settings): Problem[] => [
  ...samples(survey),
  ...placeholders(survey),
  ...unsetLinks(survey),
  ...unconfirmedFacts(survey),
  ...differingFacts(survey),
  ...unconfirmedPages(survey),
  ...unconfirmedPrices(survey),
  ...unconfirmedAwards(survey),
  ...templateText(survey),
  ...mentionsOfSamples(survey),
  ...privacyOfVisits(survey),
  ...privacyOfCounting(survey),
  ...understatedBadge(survey),
  ...modelTranslations(survey),
  ...translatedSamples(survey),
  ...unsetSettings(settings),
];
