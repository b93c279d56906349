// Decides whether a model's reply may be shown. A doubt goes against it, because the quotation is always there.
import type { Evidence } from '../../../model/answers.ts';
import { currenciesIn, figuresIn, isSameFigure, termsIn } from './figures.ts';
import { isSameLink, linksIn, spellingsOf, withoutLinks } from './links.ts';
import { normalised } from './numbers.ts';
import { plainText } from './plain-text.ts';
import { mentionsIn, pricesIn, wordsOf, type Price, type Thing } from './prices.ts';

export interface Grounds {
  evidence: Evidence[];
  /** It says what "it" is in a reply. Its own figures are no evidence. */
  question: string;
  things: Thing[];
  siteUrl: string;
}

/** Words that can lead up to a price without naming something else that has it. */
const NEUTRAL = new Set(
  wordsOf(`it its s they their that this these which one the a an our we you your i is are be will would can
    yes sure and or but so if then also at for from of on in to as by only just per each all
    cost costs price prices priced pricing fee charge charges rate comes start starts starting begin begins available
    pay paid paying billed get have buy take choose prefer offer offered plan plans tool product service subscription
    own alone itself single separately currently month monthly year yearly annual annually once
    standalone listed expect`),
);

const OTHER_SCRIPT = /(?![\p{sc=Latin}\p{sc=Common}])[\p{L}\p{Nl}]/u;

const readable = (text: string): string => withoutLinks(normalised(text));

const allIn = <Item>(
  said: Item[],
  known: Item[],
  isSame: (a: Item, b: Item) => boolean = Object.is,
): boolean => said.every((item) => known.some((other) => isSame(item, other)));

function isSamePrice(said: Price, known: Price): boolean {
  if (!isSameFigure(said, known)) return false;
  if (said.isNamed) return allIn(said.owners, known.owners);
  // An amount that is nobody's price, such as a saving, can be put in any words.
  if (known.owners.length === 0 && !known.time) return true;
  const others = said.subject.filter((word) => !NEUTRAL.has(word));
  return (
    allIn(others, wordsOf(known.sentence)) && (known.owners.length === 0 || allIn(said.owners, known.owners))
  );
}

function pricesFit(reply: string, { evidence, question, things }: Grounds): boolean {
  const named = (text: string): string[] => mentionsIn(normalised(text), things).map(({ id }) => id);
  const known = evidence.flatMap(({ title, text }) =>
    pricesIn(readable(`${title}\n${text}`), things, named(title)),
  );
  const asked = named(question);
  return allIn(
    pricesIn(reply, things, asked.length > 0 ? asked : (known[0]?.owners ?? [])),
    known,
    isSamePrice,
  );
}

/** What the reply has that its passages do not, for the log. Nothing when it may be shown. */
export function faultIn(markdown: string, grounds: Grounds): string | undefined {
  const { evidence, siteUrl } = grounds;
  const passages = normalised(evidence.map(({ title, text }) => `${title}\n${text}`).join('\n'));
  const shown = normalised(plainText(markdown));
  const links = [...linksIn(passages), ...evidence.flatMap(({ url }) => spellingsOf(url, siteUrl))];
  if (!allIn([...linksIn(normalised(markdown)), ...linksIn(shown)], links, isSameLink))
    return 'a link or a contact detail';

  const [said, known] = [withoutLinks(shown), withoutLinks(passages)];
  // Numbers in words are read in English only.
  if (OTHER_SCRIPT.test(said) && !OTHER_SCRIPT.test(known)) return 'a script';
  if (!allIn(currenciesIn(said), currenciesIn(known))) return 'a currency';
  const figures = figuresIn(said).filter(({ isMoney }) => !isMoney);
  if (!allIn(figures, figuresIn(known), isSameFigure) || !allIn(termsIn(said), termsIn(known)))
    return 'a figure';
  return pricesFit(said, grounds) ? undefined : 'a price';
}
