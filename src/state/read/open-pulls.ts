// Reads what the repository's other open pull requests mean for a ticket. They are listed once for a whole run.

import { messageOf, type Warn } from "../../contract/errors.js";
import type { GitHub } from "../../github/client.js";
import { GitHubError, isTemporary } from "../../github/errors.js";
import { mayWrite } from "../../github/people.js";
import { linkedPullUrls, saysItCloses } from "../../github/pulls/linked.js";
import { isFromFork, listOpenPulls } from "../../github/pulls/pulls.js";
import type { Pull } from "../../github/schemas.js";
import { readOwnNotes } from "../github/pull-state.js";
import { NO_OTHER_PULLS, type OtherPulls, type PersonsPull } from "../ticket-state.js";

export interface OtherPullsSource {
  github: GitHub;
  /** The ticket's issue, if it has one. */
  issue: number | undefined;
}

interface OpenPulls {
  own: Pull[];
  others: Pull[];
}

const CACHE_KEY = "open pull requests";

export async function readOtherPulls(
  { github, issue }: OtherPullsSource,
  branch: string,
  warn: Warn,
): Promise<OtherPulls> {
  try {
    const { own, others } = await github.cached(CACHE_KEY, () => listAndSort(github));

    // A pull request that a person opened from the ticket's own branch holds Offshoot's work.
    const candidates = others.filter((pull) => isFromFork(pull) || pull.head.ref !== branch);
    const personsPull = issue === undefined ? null : await findPersonsPull(github, issue, candidates);
    return { kind: "read", own: own.map(({ number }) => number), personsPull };
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    if (isTemporary(error)) {
      github.clearCached(CACHE_KEY);
      return { kind: "unreadable", cause: error.message };
    }

    warn(`Offshoot cannot tell whether a person has a pull request open for this ticket. ${messageOf(error)}`);
    return NO_OTHER_PULLS;
  }
}

async function listAndSort(github: GitHub): Promise<OpenPulls> {
  const sorted: OpenPulls = { own: [], others: [] };
  for (const pull of await listOpenPulls(github)) {
    if (await readOwnNotes(github, pull)) sorted.own.push(pull);
    else sorted.others.push(pull);
  }
  return sorted;
}

/** Anybody can open a pull request that claims an issue, so only one by a person with write access counts. */
async function findPersonsPull(github: GitHub, issue: number, candidates: Pull[]): Promise<PersonsPull | null> {
  if (candidates.length === 0) return null;

  for (const pull of candidates) {
    if (!(await saysItCloses(github, pull, issue))) continue;
    if (await mayWrite(github, pull.user)) return describe(pull);
  }

  const linked = await linkedPullUrls(github, issue);
  for (const pull of candidates.filter(({ html_url }) => linked.includes(html_url))) {
    if (await mayWrite(github, pull.user)) return describe(pull);
  }
  return null;
}

function describe({ number, html_url: url, draft = false, user }: Pull): PersonsPull {
  return { number, url, draft, author: user.login };
}
