import { collections } from '../../model/collections/index.ts';
import { FACT_MARK, fillFacts } from '../../model/facts.ts';
import { GIVEN_FACT } from '../../model/given-facts.ts';
import { iconNames } from '../icons.ts';
import { brief, error, warning, type Problem } from '../problems.ts';
import { embeddedPicture, isEmbedded } from '../read/embedded-pictures.ts';
import type { ReadFile } from '../read/file.ts';
import { canBeLeftOut, report, type Reference } from '../read/located.ts';
import { replace } from '../read/positions.ts';
import { oneOf, suggest } from '../suggest.ts';
import type { Survey, SurveyedEntry } from '../survey.ts';
import { resolveDownload, resolveForm } from './form-rules.ts';
import { goneLink } from './gone-links.ts';
import type { LinkOutcome, ResolveLink } from './links.ts';
import { refuse, type Outcome, type Targets } from './outcome.ts';
import { tolerated } from './outside-links.ts';
import { resolvePicture } from './pictures.ts';

export interface Resolution {
  /** By file. */
  targets: Map<string, Targets>;
  /** The files of the pages that something published links to. */
  linked: Set<string>;
  problems: Problem[];
}

const unknown = (kind: string, name: string, hint: string): Outcome =>
  refuse(`There is no ${kind} called "${brief(name)}".`, hint);

/** Checks all that every file refers to, and gives what each link and image stands for. */
export function resolveReferences(survey: Survey, resolveLink: ResolveLink): Resolution {
  const { data, facts, valid } = survey;
  const resolution: Resolution = { targets: new Map(), linked: new Set(), problems: [] };
  const { linked, problems } = resolution;
  const sharedLinks = new Set<string>();

  /** A broken data file is one problem, not one more for each use of what it holds. */
  function factOutcome(id: string): Outcome | undefined {
    const declared = data.facts.partial as object | undefined;
    const mayBeBuiltIn =
      (!(valid.company && valid.pricing && valid.texts) && GIVEN_FACT.test(id)) ||
      (!valid.company && !id.includes('-')) ||
      (!valid.pricing && /^(price|refund|payment)-/.test(id));
    if (Object.hasOwn(facts, id) || !declared || Object.hasOwn(declared, id) || mayBeBuiltIn)
      return undefined;
    if (/^whatsapp(-link)?$/.test(id)) return unknown('fact', id, `Set "whatsapp" in ${data.company.file}.`);
    const ids = [...Object.keys(facts), ...Object.keys(declared)];
    return unknown('fact', id, suggest(id, ids, `Add it to ${data.facts.file}, or use ${oneOf(ids, 12)}.`));
  }

  function authorOutcome(id: string): Outcome | undefined {
    const authors = data.authors.partial as Record<string, { name?: string } | undefined> | undefined;
    if (!authors || Object.hasOwn(authors, id)) return undefined;
    const ids = Object.keys(authors);
    const named = ids.find((other) => fillFacts(authors[other]?.name, facts)?.toLowerCase() === id);
    const add = ids.length > 0 ? `Use ${oneOf(ids)}, or add` : 'Add';
    return unknown('author', id, suggest(named ?? id, ids, `${add} the author to ${data.authors.file}.`));
  }

  function categoryOutcome(id: string, { collection }: SurveyedEntry): Outcome | undefined {
    const known = valid.texts && collections[collection].categories?.(valid.texts);
    if (!known || (id !== 'all' && Object.hasOwn(known, id))) return undefined;
    const ids = Object.keys(known).filter((other) => other !== 'all');
    const hint = `${suggest(id, ids, '')} Use ${oneOf(ids)}. To add a category, list it in ${data.texts.file}.`;
    return refuse(`"category" cannot be "${brief(id)}".`, hint.trim());
  }

  function linkOutcome(
    { value, path, leniency }: Reference,
    file: string,
    from?: SurveyedEntry,
  ): LinkOutcome | undefined {
    const link = fillFacts(value, facts).trim();
    // An unknown fact has its own message.
    if (link.search(FACT_MARK) >= 0) return undefined;
    const shared = /^\[\[\s*(booking|video)\s*\]\]$/i.exec(value)?.[1]?.toLowerCase() as
      'booking' | 'video' | undefined;
    if (shared) {
      // The address is written once, so a mistake in it is reported once: in site.yaml, or else at its first use.
      const outcome = resolveLink(link, data.company.file);
      const isReported = Boolean(valid.company?.[shared]) || sharedLinks.has(shared);
      sharedLinks.add(shared);
      if (!outcome.refusal) return outcome;
      const hint = `[[${shared}]] goes there until "${shared}" is set in ${data.company.file}.`;
      return isReported ? undefined : refuse(outcome.refusal.message, hint);
    }
    const outcome = resolveLink(link, file, from);
    if (leniency && outcome.target === undefined) return tolerated(link, outcome.refusal, leniency);
    if (path?.[0] === 'then' && !outcome.refusal && !outcome.page) {
      const message = `"then" names a page of this site, and "${brief(link)}" is not one.`;
      return refuse(message, 'Make a thank-you page, and link onward from there.');
    }
    if (!from || path?.[0] !== 'related' || outcome.refusal) return outcome;
    if (outcome.page === from)
      return refuse('A page cannot be related to itself.', 'Remove it from the list.');
    if (outcome.target === outcome.page?.address) return outcome;
    const hint = outcome.page
      ? `Write the page alone: ${outcome.page.address}`
      : 'Link to it from the text instead.';
    return refuse(`"related" lists pages of this site, and "${brief(link)}" is not one.`, hint);
  }

  function outcomeOf(reference: Reference, file: string, from?: SurveyedEntry): LinkOutcome | undefined {
    const { kind, value } = reference;
    if (kind === 'link') return linkOutcome(reference, file, from);
    if (kind === 'image') return resolvePicture(value, file, survey.files);
    if (kind === 'download') return resolveDownload(value, survey);
    if (kind === 'form') return resolveForm(value, survey);
    if (kind === 'category') return from && categoryOutcome(value, from);
    if (kind === 'fact') return factOutcome(value);
    if (kind === 'author') return authorOutcome(value);
    if (kind !== 'icon' || iconNames().has(value)) return undefined;
    return unknown('icon', value, suggest(value, iconNames(), 'Find its name at https://lucide.dev/icons.'));
  }

  function resolveFile({ file, references }: ReadFile, from?: SurveyedEntry): void {
    const targets: Targets = { links: {}, images: {}, gone: [] };
    resolution.targets.set(file, targets);
    for (const reference of references) {
      const { kind, value, at, exact = false, leniency } = reference;
      if (kind === 'image' && isEmbedded(value)) {
        report({ file, problems }, embeddedPicture(file, { at, raw: value }, exact));
        continue;
      }
      const outcome = outcomeOf(reference, file, from);
      const gone = kind === 'link' && outcome ? goneLink(survey, outcome, from) : undefined;
      if (gone && canBeLeftOut(reference)) {
        targets.gone.push(value);
        continue;
      }
      const { target, refusal, page } = gone?.instead ?? outcome ?? {};
      if (target !== undefined) targets[kind === 'image' ? 'images' : 'links'][value] = target;
      if (page && page !== from && (from?.status ?? 'published') === 'published') linked.add(page.file);
      if (!refusal) continue;
      const { message, hint, corrected, sought } = refusal;
      // The edit that made a translation stale may have taken away what it links to.
      if (from?.isStale && kind === 'link' && target === undefined && (!reference.path || reference.isProp)) {
        targets.gone.push(value);
        problems.push(warning(file, at, message, `The link is left out until it is mended. ${hint}`));
        continue;
      }
      const fix =
        corrected && exact && value.search(FACT_MARK) < 0
          ? replace({ at, raw: value }, corrected)
          : undefined;
      const isPublishable = target !== undefined || (kind === 'fact' && leniency);
      const problem = (isPublishable ? warning : error)(file, at, message, hint, fix);
      problems.push(sought ? { ...problem, sought } : problem);
    }
  }

  survey.yamlFiles.forEach((read) => resolveFile(read));
  survey.entries.forEach((entry) => resolveFile(entry, entry));
  return resolution;
}
