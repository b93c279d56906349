import type { Problem } from '../problems.ts';
import type { Survey } from '../survey.ts';
import { addressClaims, homePage } from './address-rules.ts';
import { builtInFactIds, nestedFacts } from './fact-rules.ts';
import { contactsAsText, unusedDownloads } from './form-rules.ts';
import { languageAddresses, unreadTranslations } from './language-rules.ts';
import { linkResolver } from './links.ts';
import { endedAnnouncement, privacyOfTags } from './marketing-rules.ts';
import * as pageRules from './page-rules.ts';
import { pictureFiles } from './picture-files.ts';
import { overstatedBadge, priceIds, secondPrices, staleCurrency } from './price-rules.ts';
import { resolveReferences, type Resolution } from './references.ts';
import { differingBodies, staleTranslations, withoutInherited } from './translation-rules.ts';
import { typedFigures } from './typed-figures.ts';

/** The rules that a translation can break by itself. */
const inAnyLanguage = (survey: Survey): Problem[] => [
  ...survey.problems,
  ...nestedFacts(survey),
  ...pageRules.lengths(survey),
  ...pageRules.nestedFragments(survey),
  ...pageRules.cardTitles(survey),
  ...typedFigures(survey),
];

/** Applies every rule that needs nothing but the content: for the check, the dev server and the build. */
export async function checkSurvey(survey: Survey): Promise<Omit<Resolution, 'linked'>> {
  const resolveLink = linkResolver(survey);
  const { targets, linked, problems: unresolved } = resolveReferences(survey, resolveLink);
  const problems = [
    ...inAnyLanguage(survey),
    ...unresolved,
    ...addressClaims(survey),
    ...homePage(survey),
    ...builtInFactIds(survey),
    ...contactsAsText(survey),
    ...unusedDownloads(survey, targets),
    ...priceIds(survey),
    ...secondPrices(survey),
    ...staleCurrency(survey),
    ...overstatedBadge(survey),
    ...endedAnnouncement(survey),
    ...privacyOfTags(survey),
    ...pageRules.dueReviews(survey),
    ...pageRules.imageAlt(survey),
    ...pageRules.unlikelyDays(survey),
    ...pageRules.sharedWordKeys(survey),
    ...pageRules.unlinkedPages(survey, linked),
    ...unreadTranslations(survey),
    ...languageAddresses(survey),
  ];
  for (const edition of survey.editions) {
    const resolution = resolveReferences(edition, resolveLink);
    resolution.targets.forEach((own, file) => targets.set(file, own));
    const found = [...inAnyLanguage(edition), ...resolution.problems];
    problems.push(
      ...found.filter(({ file }) => edition.texts.has(file)),
      ...staleTranslations(edition),
      ...differingBodies(edition),
    );
  }
  return {
    targets,
    problems: withoutInherited([...problems, ...(await pictureFiles(survey, targets))], survey),
  };
}
