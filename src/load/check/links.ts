import { posix } from 'node:path';
import { partsOfLink } from '../../common/link-parts.ts';
import { PAGE_FILE } from '../../common/content-files.ts';
import { brochureAddress, GENERATED_FILES, looseAddress } from '../../model/addresses.ts';
import { brief } from '../problems.ts';
import { IMAGE_FILE, stemOf } from '../read/layout.ts';
import { didYouMean, likely, nearest, oneOf } from '../suggest.ts';
import type { Survey, SurveyedEntry, SurveyedPage } from '../survey.ts';
import { SHELL_IDS } from './ids.ts';
import { decoded, refuse, type Outcome } from './outcome.ts';
import { outsideLink } from './outside-links.ts';

/** A dot alone makes no file: /releases/v2.1.0 and /guides/node.js are pages. */
const DOWNLOAD =
  /\.(pdf|docx?|xlsx?|pptx?|od[tsp]|rtf|txt|[ct]sv|json|xml|ya?ml|ics|vcf|epub|zip|gz|7z|rar|apk|exe|dmg|mp[34]|mov|webm|wav|ico)$/i;

export type LinkOutcome = Outcome & { page?: SurveyedPage };

/** `from` is none for a link in a data file. */
export type ResolveLink = (link: string, file: string, from?: SurveyedEntry) => LinkOutcome;

function anchorRefusal(anchor: string, page: SurveyedEntry | undefined, where: string): Outcome | undefined {
  const ids = page?.address ? [...page.anchors] : [...SHELL_IDS, ...(page?.anchors ?? [])];
  if (ids.includes(anchor) || anchor === 'top' || (page && !page.outlineIsWhole)) return undefined;
  if (!page?.address) {
    return refuse(
      `"#${brief(anchor)}" does not say which page it is on, and this text shows on many.`,
      `Put the page first, as in /about#${brief(anchor)}.`,
    );
  }
  const own = ids.filter((id) => !SHELL_IDS.includes(id));
  const meant =
    likely(anchor, ids) ?? own.find((id) => anchor.length > 3 && id.includes(anchor.toLowerCase()));
  const links = own.map((id) => `#${id}`);
  const choices = own.length > 0 ? `Use ${oneOf(links, 12)}.` : 'It has no headings to jump to.';
  return refuse(
    `There is no "#${brief(anchor)}" on ${where}.`,
    meant ? `Did you mean "#${meant}"?` : choices,
  );
}

/** `start` is the link up to its #. */
function movedAnchor(anchor: string, page: SurveyedEntry | undefined, start: string): Outcome | undefined {
  const id = anchor && page?.address && !page.anchors.has(anchor) ? page.movedAnchors.get(anchor) : undefined;
  if (id === undefined) return undefined;
  if (id) return { target: `${start}#${id}` };
  const message = `The heading for "#${brief(anchor)}" is indented, so it shows as code.`;
  return { target: `${start}#main`, refusal: { message, hint: 'Remove the spaces before that heading.' } };
}

/** A link must not go public before the page that it leads to. */
function unpublished(
  page: SurveyedPage,
  from: SurveyedEntry | undefined,
  target: string,
): Outcome | undefined {
  if (page.status === 'published' || from?.status === 'draft' || page === from) return undefined;
  const day = page.day ?? '';
  if (page.status === 'scheduled' && from?.status === 'scheduled' && day <= (from.day ?? ''))
    return undefined;
  const [state, cure] =
    page.status === 'draft'
      ? ['is a draft', `Remove "draft" from ${page.file}`]
      : [`is not published until ${day}`, `Bring the date in ${page.file} forward`];
  const message = `${page.address} ${state}, so visitors would find nothing there.`;
  const refusal = { message, hint: `${cure}, or remove this link until then.` };
  return from?.status === 'scheduled' ? { target, refusal } : { refusal };
}

export function linkResolver(survey: Survey): ResolveLink {
  const { live, indexes, files, publicAddresses } = survey;
  const pages = [survey, ...survey.editions].flatMap((one) => one.pages);
  const byFile = new Map(pages.map((page) => [page.file, page]));
  const byBrochure = new Map(pages.map((page) => [brochureAddress(page.address), page]));
  // Where two claim one address, which is reported, a link goes to a page before an alias and is not judged further.
  const byAddress = new Map([
    ...pages.flatMap((page) =>
      page.aliases.filter(Boolean).map((alias) => [looseAddress(alias), page] as const),
    ),
    ...pages.map((page) => [looseAddress(page.address), page] as const),
  ]);
  const contested = new Set(
    pages
      .filter((page) => byAddress.get(looseAddress(page.address)) !== page)
      .map(({ address }) => looseAddress(address)),
  );
  const downloads = [...GENERATED_FILES, ...publicAddresses];
  const published = live.map(({ address }) => address);
  const endingOf = (path: string): string => posix.extname(path).toLowerCase() || path;

  function notFound(path: string, rest: string, file: string): Outcome {
    const rooted = `/${path.replace(/^(\.{0,2}\/)+/, '')}`;
    if (!path.startsWith('/') && (byAddress.has(looseAddress(rooted)) || downloads.includes(rooted))) {
      const message = `A link to this site starts with a slash, and "${brief(path)}" does not.`;
      return refuse(message, `Did you mean "${rooted + rest}"?`, rooted + rest);
    }
    const beside = posix.join(posix.dirname(file), path);
    if (files.has(beside)) {
      return PAGE_FILE.test(beside)
        ? refuse(`${beside} has no page of its own.`, 'Link to the page that shows it, such as /faq.')
        : refuse(
            `${beside} is not published as a file.`,
            `Move it to public/, and link to /${posix.basename(path)}.`,
          );
    }
    const isFile =
      DOWNLOAD.test(path) ||
      IMAGE_FILE.test(path) ||
      downloads.some((other) => endingOf(other) === endingOf(path));
    const options = isFile
      ? [...downloads, ...(path.endsWith('.pdf') ? published.map(brochureAddress) : [])]
      : [...published, ...(rooted.split('/').length > 3 ? indexes() : [])];
    const meant = options.find((option) => stemOf(option) === stemOf(path)) ?? likely(rooted, options);
    const fallback = isFile
      ? 'Put the file in public/.'
      : `The nearest page is ${nearest(rooted, options) ?? '/'}.`;
    return {
      refusal: {
        message: `There is no ${isFile ? 'file' : 'page'} at "${brief(path)}".`,
        hint: didYouMean(meant, fallback),
        sought: PAGE_FILE.test(path) ? beside : rooted,
      },
    };
  }

  return (link, file, from) => {
    if (link === '' || link === '#')
      return refuse('This link goes nowhere.', 'Give it a real address, such as /contact, or remove it.');
    const outside = outsideLink(link);
    if (outside) return outside;

    const { path: typedPath, query, hash } = partsOfLink(link);
    const [path, anchor] = [decoded(typedPath), decoded(hash.slice(1))];
    if (downloads.includes(path)) return { target: link };
    if (!path)
      return (
        movedAnchor(anchor, from, query) ||
        (hash && anchorRefusal(anchor, from, 'this page')) || { target: link }
      );

    const page =
      byFile.get(posix.join(posix.dirname(file), path)) ??
      byFile.get(path.replace(/^\//, '')) ??
      (path.startsWith('/') ? (byBrochure.get(path) ?? byAddress.get(looseAddress(path))) : undefined);
    if (!page && indexes().has(looseAddress(path))) return { target: looseAddress(path) + query };
    if (!page) return notFound(path, query + hash, file);
    if (byBrochure.has(path)) return unpublished(page, from, link) ?? { target: link };
    const target = page.address + query + (anchor && hash);
    if (contested.has(looseAddress(page.address))) return { page, target };
    const moved = movedAnchor(anchor, page, page.address + query);
    const refused = !moved && anchor ? anchorRefusal(anchor, page, page.address) : undefined;
    return { page, ...(refused ?? unpublished(page, from, moved?.target ?? target) ?? moved ?? { target }) };
  };
}
