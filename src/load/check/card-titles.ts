import { fillFacts } from '../../model/facts.ts';
import { warning, type Problem } from '../problems.ts';
import { placeOf, type Survey } from '../survey.ts';

/** The fonts take longer to load than most sites take to check, and they have all of these. */
const SURELY_DRAWN = /^(?=.*[\p{L}\p{N}])[\P{L}A-Za-zÀ-ÿ\u0905-\u0939]*$/su;

/** A page's card is the picture that shows where its link is shared. */
export async function cardTitles({ pages, facts }: Survey): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const page of pages) {
    const field = page.address === '/' && page.loose.heading ? 'heading' : 'title';
    const title = fillFacts(page.loose[field], facts);
    if (!title || SURELY_DRAWN.test(title)) continue;
    const { canSetTitle } = await import('../../build/output/drawing/typeset.ts');
    if (canSetTitle(title)) continue;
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
