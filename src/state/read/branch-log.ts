import { normalizeTicketId } from "../../contract/ticket.js";
import { type Commit, type Identity, identityOf, nameAndEmail } from "../../git/commit.js";
import type { Git } from "../../git/git.js";
import type { Repo } from "../../git/repository.js";
import { type BranchHistory, EMPTY_BRANCH_HISTORY, type Ending } from "../history.js";
import { CREDIT, isByOffshoot } from "../store/trailers.js";
import { endingOf, type Span } from "./commits.js";

interface LoggedCommit {
  id: string;
  parents: string[];
  author: Identity;
  body: string;
  ending: Ending | null;
  isByOffshoot: boolean;
}

/** Reads everything that a run needs to know about the commits on a ticket's branch, with a single `git log`. */
export async function readBranchHistory(repo: Repo, ticketId: string, { tip, fork }: Span): Promise<BranchHistory> {
  if (tip === fork) return EMPTY_BRANCH_HISTORY;

  const commits = await readLog(repo.git, `${fork}..${tip}`);
  return historyOf(repo, ticketId, tip, commits);
}

/** Returns the history of a branch whose only commit is one that this run has just made, without asking git. */
export function historyOfNewCommit(repo: Repo, ticketId: string, { id, message }: Commit, fork: string): BranchHistory {
  const [subject = "", , ...bodyLines] = message.split("\n");
  const commit = loggedCommit([id, fork], identityOf(repo), subject, bodyLines.join("\n"));
  return historyOf(repo, ticketId, id, [commit]);
}

function historyOf(repo: Repo, ticketId: string, tip: string, commits: readonly LoggedCommit[]): BranchHistory {
  const ownCommits = commits.filter((commit) => commit.isByOffshoot);
  const endings = ownCommits.flatMap(({ ending }) => ending ?? []);
  return {
    atTip: commits.find(({ id }) => id === tip)?.ending ?? null,
    endings: endings.filter((ending) => normalizeTicketId(ending.ticketId) === normalizeTicketId(ticketId)),
    hasPeoplesCommits: ownCommits.length < commits.length,
    mergeParents: parentsOfOwnMerges(commits),
    credits: commits.toReversed().flatMap((commit) => creditsOf(repo, commit)),
  };
}

/** Returns a commit's parents if it is a merge that Offshoot made, and otherwise an empty list. */
export async function parentsOfOwnMerge(git: Git, commit: string): Promise<string[]> {
  return parentsOfOwnMerges(await readLog(git, `${commit}^!`));
}

function parentsOfOwnMerges(commits: readonly LoggedCommit[]): string[] {
  const ownMerges = commits.filter((commit) => commit.isByOffshoot && commit.parents.length > 1);
  return ownMerges.flatMap(({ parents }) => parents);
}

/** Reads the commits in a range, newest first. */
async function readLog(git: Git, range: string): Promise<LoggedCommit[]> {
  const entries = await git.fields(["log", "-z", "--date-order", "--format=%H %P%n%an%n%ae%n%s%n%b", range, "--"]);
  return entries.map(parseLogEntry);
}

function parseLogEntry(entry: string): LoggedCommit {
  const [ids = "", name = "", email = "", subject = "", ...bodyLines] = entry.split("\n");
  return loggedCommit(ids.trim().split(" "), { name, email }, subject, bodyLines.join("\n"));
}

function loggedCommit(idAndParents: string[], author: Identity, subject: string, body: string): LoggedCommit {
  const [id = "", ...parents] = idAndParents;
  const ending = endingOf({ commit: id, isMerge: parents.length > 1, subject }, body);
  return { id, parents, author, body, ending, isByOffshoot: isByOffshoot(body) };
}

/** Returns a commit's lines such as Signed-off-by. If a person wrote the commit, it adds that person as a co-author. */
function creditsOf(repo: Repo, { parents, author, body, ending }: LoggedCommit): string[] {
  const credits = (body.match(CREDIT) ?? []).map((line) => line.trim());

  const isCoAuthor = !ending && parents.length < 2 && author.email !== identityOf(repo).email;
  if (isCoAuthor) credits.unshift(`Co-authored-by: ${nameAndEmail(author)}`);
  return credits;
}
