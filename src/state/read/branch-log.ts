import { idKey } from "../../contract/ticket.js";
import { type Identity, identityOf, nameAndEmail } from "../../git/commit.js";
import type { Git } from "../../git/git.js";
import type { Repo } from "../../git/repository.js";
import { type Ending, type History, NO_HISTORY } from "../history.js";
import { CREDIT, isByOffshoot } from "../store/trailers.js";
import { endingOf, type Span } from "./commits.js";

interface Logged {
  id: string;
  parents: string[];
  author: Identity;
  body: string;
  ending: Ending | null;
  isOwn: boolean;
}

/** All that a round needs to know of a branch's commits, from one log. */
export async function readHistory(repo: Repo, ticketId: string, { tip, fork }: Span): Promise<History> {
  if (tip === fork) return NO_HISTORY;

  const commits = await logOf(repo.git, `${fork}..${tip}`);
  const own = commits.filter(({ isOwn }) => isOwn);
  const endings = own.flatMap(({ ending }) => ending ?? []);
  return {
    atTip: commits.find(({ id }) => id === tip)?.ending ?? null,
    endings: endings.filter((ending) => idKey(ending.ticketId) === idKey(ticketId)),
    hasPeoplesCommits: own.length < commits.length,
    mergeParents: mergeParentsOf(commits),
    credits: commits.toReversed().flatMap((commit) => creditsOf(repo, commit)),
  };
}

/** Empty unless the commit is a merge that Offshoot made. */
export async function parentsOfOwnMerge(git: Git, commit: string): Promise<string[]> {
  return mergeParentsOf(await logOf(git, `${commit}^!`));
}

function mergeParentsOf(commits: readonly Logged[]): string[] {
  return commits.flatMap(({ isOwn, parents }) => (isOwn && parents.length > 1 ? parents : []));
}

/** Newest first. */
async function logOf(git: Git, range: string): Promise<Logged[]> {
  const texts = await git.fields(["log", "-z", "--date-order", "--format=%H %P%n%an%n%ae%n%s%n%b", range, "--"]);
  return texts.map((text) => {
    const [ids = "", name = "", email = "", subject = "", ...lines] = text.split("\n");
    const [id = "", ...parents] = ids.trim().split(" ");
    const body = lines.join("\n");
    const ending = endingOf({ commit: id, isMerge: parents.length > 1, subject }, body);
    return { id, parents, author: { name, email }, body, ending, isOwn: isByOffshoot(body) };
  });
}

function creditsOf(repo: Repo, { parents, author, body, ending }: Logged): string[] {
  const written = (body.match(CREDIT) ?? []).map((line) => line.trim());
  const isCoAuthor = !ending && parents.length < 2 && author.email !== identityOf(repo).email;
  return isCoAuthor ? [`Co-authored-by: ${nameAndEmail(author)}`, ...written] : written;
}
