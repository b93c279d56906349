import { canDrawTitle } from '../../common/drawable.ts';
import { fillFacts } from '../../model/facts.ts';
import { warning, type Problem } from '../problems.ts';
import { placeOf, type Survey } from '../survey.ts';

/** A page's card is the picture that shows where its link is shared. */
export function cardTitles({ pages, facts }: Survey): Problem[] {
  const problems: Problem[] = [];
  for (const page of pages) {
    const field = page.address === '/' && page.loose.heading ? 'heading' : 'title';
    const title = fillFacts(page.loose[field], facts);
    if (!title || canDrawTitle(title)) continue;
    problems.push(
      warning(
        page.file,
        placeOf(page, field),
        `The picture for sharing this page cannot draw this ${field}, and shows the site's tagline in its place.`,
        `Its fonts have Latin and Devanagari letters. To have the ${field} there, write it in those.`,
      ),
    );
  }
  return problems;
}
