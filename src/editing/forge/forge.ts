import type { Review } from '../../model/editor/changes.ts';
import type { Settings } from '../../model/settings.ts';
import { apiAt } from './api.ts';
import { runsFrom, statusesOf, webAddress } from './checks.ts';
import { gitAccess, type GitAccess } from './git-access.ts';

const MOST_PAGES = 40;

interface Pull {
  number: number;
  url: string;
  head: string;
  state: 'open' | 'merged' | 'closed';
}

interface Words {
  title: string;
  body: string;
}

export interface Forge {
  name: string;
  git: GitAccess;
  pull(number: number): Promise<Pull>;
  /** The open pull request of a branch. */
  pullOf(branch: string): Promise<Pull | undefined>;
  open(branch: string, base: string, words: Words): Promise<Pull>;
  update(number: number, changes: Words | { state: 'closed' }): Promise<void>;
  checks(commit: string): Promise<Review['checks']>;
  /** The forge refuses if the pull request's head is no longer this one. */
  squash(number: number, head: string, words: Words): Promise<void>;
}

interface PullReply {
  number: number;
  html_url: string;
  state: 'open' | 'closed';
  merged_at: string | null;
  head: { ref: string; sha: string; repo: { full_name: string } | null };
}

const pullFrom = ({ number, html_url, head, state, merged_at }: PullReply): Pull => ({
  number,
  url: webAddress(html_url) ?? '',
  head: head.sha,
  state: merged_at ? 'merged' : state,
});

/** GitHub, or Gitea at an address that ends in /api/v1. None without both a token and a repository. */
export function forgeOf(settings: Settings): Forge | undefined {
  const { GITHUB_TOKEN: token, GITHUB_REPOSITORY: repository, GITHUB_API_URL: apiUrl } = settings;
  if (!token || !repository) return undefined;
  const isGitea = apiUrl.endsWith('/api/v1');
  const name = isGitea ? 'Gitea' : 'GitHub';
  const api = apiAt(`${apiUrl}/repos/${repository}`, token, name);
  const runsOf = isGitea ? async () => [] : runsFrom(api);

  async function pullOf(branch: string): Promise<Pull | undefined> {
    const isOurs = ({ head }: PullReply): boolean =>
      head.ref === branch && head.repo?.full_name.toLowerCase() === repository?.toLowerCase();
    const head = encodeURIComponent(`${repository?.split('/')[0]}:${branch}`);
    // Gitea ignores `head`, and lists them all.
    for (let page = 1; page <= MOST_PAGES; page++) {
      const pulls = await api<PullReply[]>('GET', `/pulls?state=open&head=${head}&limit=50&page=${page}`);
      const found = pulls.find(isOurs);
      if (found || pulls.length === 0) return found && pullFrom(found);
    }
    return undefined;
  }

  return {
    name,
    git: gitAccess(apiUrl, repository, token, name),
    pullOf,
    pull: async (number) => pullFrom(await api('GET', `/pulls/${number}`)),
    open: async (head, base, words) => pullFrom(await api('POST', '/pulls', { head, base, ...words })),
    update: async (number, changes) => void (await api('PATCH', `/pulls/${number}`, changes)),
    checks: async (commit) => (await Promise.all([runsOf(commit), statusesOf(api, commit)])).flat(),
    async squash(number, head, { title, body }) {
      const path = `/pulls/${number}/merge`;
      await (isGitea
        ? api('POST', path, {
            Do: 'squash',
            head_commit_id: head,
            MergeTitleField: title,
            MergeMessageField: body,
          })
        : api('PUT', path, { merge_method: 'squash', sha: head, commit_title: title, commit_message: body }));
    },
  };
}
