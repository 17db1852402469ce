import { isSameTicket } from "../../contract/origin.js";
import { normalizeTicketId } from "../../contract/ticket.js";
import type { Git } from "../../git/git.js";
import { revertsIn } from "../../git/history/reverts.js";
import { groupBy } from "../../system/group-by.js";
import { allTrailersIn, BY_MERGE_QUEUE, DELIVERS_TICKET } from "../store/trailers.js";

/** A commit on the base that delivered a ticket. */
export interface Landing {
  commit: string;
  id: string;
  textHash: string;
  /** Where the ticket came from. Commits of Offshoot's first release, and of follow-ups, do not record this. */
  origin?: string;
  revertedBy?: string;
  /** How many times the ticket's issue had been reopened when this work was done. */
  reopened: number;
}

/**
 * The tickets that landed in a range of history. Two tickets may share an id, and are told apart by `origin`, which
 * identifies their source. A method that is given no `origin` matches any ticket with the id.
 */
export class Landed {
  private readonly byId: Map<string, Landing[]>;

  /** `landings` must be ordered newest first. */
  constructor(landings: readonly Landing[] = []) {
    this.byId = groupBy(landings, ({ id }) => normalizeTicketId(id));
  }

  /** Whether any ticket with this id has landed, even if it was reverted since. */
  hasId(id: string): boolean {
    return this.byId.has(normalizeTicketId(id));
  }

  /** Returns the ticket's newest landing that has not been reverted. */
  find(id: string, origin?: string | null): Landing | undefined {
    return this.unrevertedLandings(id, origin)[0];
  }

  /** Returns the ticket's newest landing, even if it was reverted. */
  last(id: string): Landing | undefined {
    return this.all(id)[0];
  }

  /** Returns the ticket's landings that have not been reverted, newest first. */
  unrevertedLandings(id: string, origin?: string | null): Landing[] {
    return this.all(id, origin).filter(({ revertedBy }) => !revertedBy);
  }

  /** Returns the commit that reverted the ticket's newest landing, if all of its landings have been reverted. */
  revertOf(id: string, origin?: string | null): string | undefined {
    if (this.find(id, origin)) return undefined;

    const [newest] = this.all(id, origin);
    return newest?.revertedBy;
  }

  private all(id: string, origin?: string | null): Landing[] {
    const landings = this.byId.get(normalizeTicketId(id)) ?? [];
    return landings.filter((landing) => isSameTicket(originOf(landing, landings), origin));
  }
}

/**
 * Returns which ticket source a landed commit came from. The commit of a follow-up on a pull request does not record
 * that, so it is taken from another landed commit that has the same hash of the ticket's text.
 */
function originOf(landing: Landing, landings: readonly Landing[]): string | undefined {
  if (landing.origin !== undefined) return landing.origin;

  const sameText = landings.find((other) => other.origin && other.textHash === landing.textHash);
  return sameText?.origin;
}

export async function landedIn(git: Git, range: string): Promise<Landed> {
  const entries = await git.fields(["log", "-z", "--format=%H%n%b", DELIVERS_TICKET, range, "--"]);
  if (entries.length === 0) return new Landed();

  const reverts = await revertsIn(git, range);
  const landings: Landing[] = [];
  for (const entry of entries) {
    const commit = entry.slice(0, entry.indexOf("\n"));
    for (const trailers of allTrailersIn(entry)) {
      if (trailers.kind !== "checked") continue;

      const { id, textHash, origin, reopened = 0 } = trailers;
      landings.push({ commit, id, textHash, origin, reopened, revertedBy: reverts.get(commit) });
    }
  }
  return new Landed(landings);
}

/** Finds the newest commit on a base that the merge queue landed, and that no person has therefore reviewed. */
export async function lastMergeQueueCommit(git: Git, base: string): Promise<string | null> {
  const commit = await git.run(["rev-list", "-1", BY_MERGE_QUEUE, base, "--"]);
  return commit || null;
}
