import { isReserved, looseAddress } from '../../model/addresses.ts';
import { error, FILE_START, type Position, type Problem } from '../problems.ts';
import { placeOf, type Rule, type SurveyedPage } from '../survey.ts';

interface Claim {
  address: string;
  page: SurveyedPage;
  at: Position;
  isAlias: boolean;
}

const HOME_FILE = 'content/pages/index.mdx';

function clash(claim: Claim, earlier: Claim): [message: string, hint: string] {
  const { address, page } = claim;
  const other = earlier.page.file;
  const caseNote = earlier.address === address ? '' : ` (${earlier.address} counts as the same address.)`;
  if (!claim.isAlias) {
    return [
      `${page.file} and ${other} both have the address ${address}.${caseNote}`,
      'Rename one of the files, or give one a different "slug".',
    ];
  }
  if (earlier.page === page) {
    const why = earlier.isAlias
      ? 'is listed twice'
      : "is this page's own address, so it would redirect in a loop";
    return [`The alias ${address} ${why}.${caseNote}`, 'Remove it.'];
  }
  return earlier.isAlias
    ? [
        `${page.file} and ${other} both have the alias ${address}.${caseNote}`,
        'An old address can lead to only one page: remove it from the other.',
      ]
    : [
        `The alias ${address} in ${page.file} would hide the page ${other}.${caseNote}`,
        'Remove the alias, or delete that page if this one replaces it.',
      ];
}

/** Each address has one owner, and is not one that the site itself needs. */
export const addressClaims: Rule = ({ pages, files }) => {
  const claims: Claim[] = [
    // A published page keeps its address, so the problem lands on the newcomer.
    ...pages
      .toSorted(
        (a, b) =>
          Number(a.status !== 'published' || 'slug' in a.loose) -
          Number(b.status !== 'published' || 'slug' in b.loose),
      )
      .map((page) => ({ address: page.address, page, at: placeOf(page, 'slug'), isAlias: false })),
    ...pages.flatMap((page) =>
      page.aliases.map((address, index) => ({
        address,
        page,
        at: placeOf(page, 'aliases', index),
        isAlias: true,
      })),
    ),
  ];
  const publicFiles = new Map(
    [...files]
      .filter((file) => file.startsWith('public/'))
      .map((file) => [looseAddress(file.slice('public'.length)), file]),
  );
  const owners = new Map<string, Claim>();

  return claims.flatMap((claim): Problem[] => {
    const { address, page, at, isAlias } = claim;
    if (!address.startsWith('/')) return [];
    const key = looseAddress(address);
    const earlier = owners.get(key);
    const change = isAlias ? 'Remove the alias.' : 'Rename the file, or give it a different "slug".';
    if (!isAlias && address !== '/' && /\/index$/i.test(address)) {
      return [error(page.file, at, `Only the home page, ${HOME_FILE}, can be called "index".`, change)];
    }
    if (isReserved(address))
      return [error(page.file, at, `The site itself uses the address ${address}.`, change)];
    if (publicFiles.has(key))
      return [error(page.file, at, `${publicFiles.get(key)} already has the address ${address}.`, change)];
    if (earlier) return [error(page.file, at, ...clash(claim, earlier))];
    owners.set(key, claim);
    return [];
  });
};

export const homePage: Rule = ({ pages }) => {
  const home = pages.find(({ address }) => address === '/');
  if (!home)
    return [error(HOME_FILE, FILE_START, 'The site has no home page.', `Add ${HOME_FILE}, with no "slug".`)];
  if (home.status === 'published') return [];
  return [error(home.file, placeOf(home, 'draft'), 'The home page cannot be a draft.', 'Remove this line.')];
};
