/** Anything but what the fonts of the social cards and brochures hold: Latin, Devanagari and common signs. */
const MISSING =
  /[^\u0900-\u097f\s!-~¡-ıĴ-ňŊ-žƏƒƠơƯưǄ-ǌǦǧǪǫǱ-ǳǺ-țȪ-ȭȰ-ȳȷəʹ-ʼʾʿˆ-ˌḈḉḌ-ḏḔ-ḗḜḝḠḡḤḥḪḫḮḯḶḷḺḻṂ-ṉṌ-ṓṚṛṞ-ṩṬ-ṯṸ-ṻẀ-ẅẎẏẒẓẗẞẠ-ỹ–—‘-‚“-„†•…′″‹›⁄₡₣₤₦₧₩-₮₱₲₵₹₺₼₽ℓ™−∕]/gu;

/** Joiners choose between a Devanagari letter's forms. Those inside an emoji go with it. */
const isJoiner = (sign: string, before = ''): boolean =>
  /\u200c|\u200d/.test(sign) && /\p{Script=Devanagari}/u.test(before);

/** Text without what would be drawn as a box, such as an emoji. */
export const drawable = (text: string): string =>
  text
    .normalize()
    .replace(MISSING, (sign, at: number, whole: string) => (isJoiner(sign, whole[at - 1]) ? sign : ''))
    .replace(/[^\S\n]+/g, ' ');

/** False for a script that the fonts lack, and for a title of only emoji, which would leave a card blank. */
export const canDrawTitle = (title: string): boolean =>
  /[\p{L}\p{N}]|^[ -~]+$/u.test(title) && !/\p{L}/u.test(title.normalize().match(MISSING)?.join('') ?? '');
