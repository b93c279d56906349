import { isReserved, looseAddress } from '../../model/addresses.ts';
import { error, FILE_START } from '../problems.ts';
import { errorAt, type Problems, type Survey, type SurveyedPage } from '../survey.ts';

interface Claim {
  address: string;
  page: SurveyedPage;
  /** The field that makes it. */
  path: string;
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

/** A published page keeps its address, so a problem lands on the newcomer. */
const isNewcomer = ({ status, loose }: SurveyedPage): boolean => status !== 'published' || 'slug' in loose;

/** Each address has one owner, and is not one that the site itself needs. */
export function* addressClaims({ pages, publicAddresses }: Survey): Problems {
  const claims: Claim[] = [
    ...pages
      .toSorted((a, b) => Number(isNewcomer(a)) - Number(isNewcomer(b)))
      .map((page) => ({ address: page.address, page, path: 'slug', isAlias: false })),
    ...pages.flatMap((page) =>
      page.aliases.map((address, index) => ({ address, page, path: `aliases.${index}`, isAlias: true })),
    ),
  ];
  const publicFiles = new Map(publicAddresses.map((address) => [looseAddress(address), `public${address}`]));
  const owners = new Map<string, Claim>();

  for (const claim of claims) {
    const { address, page, path, isAlias } = claim;
    if (!address.startsWith('/')) continue;
    const key = looseAddress(address);
    const earlier = owners.get(key);
    const change = isAlias ? 'Remove the alias.' : 'Rename the file, or give it a different "slug".';
    if (!isAlias && /\/index$/i.test(address))
      yield errorAt(page, path, `Only the home page, ${HOME_FILE}, can be called "index".`, change);
    else if (isReserved(address))
      yield errorAt(page, path, `The site itself uses the address ${address}.`, change);
    else if (publicFiles.has(key))
      yield errorAt(page, path, `${publicFiles.get(key)} already has the address ${address}.`, change);
    else if (earlier) yield errorAt(page, path, ...clash(claim, earlier));
    else owners.set(key, claim);
  }
}

export function* homePage({ pages }: Survey): Problems {
  const home = pages.find(({ address }) => address === '/');
  if (!home)
    yield error(HOME_FILE, FILE_START, 'The site has no home page.', `Add ${HOME_FILE}, with no "slug".`);
  else if (home.status !== 'published')
    yield errorAt(home, 'draft', 'The home page cannot be a draft.', 'Remove this line.');
}
