import { isSameTicket } from "../../contract/origin.js";
import { idKey } from "../../contract/ticket.js";
import type { Git } from "../../git/git.js";
import { revertsIn } from "../../git/history/reverts.js";
import { groupBy } from "../../system/group-by.js";
import { allTrailersIn, BY_MERGE_QUEUE, DELIVERS_TICKET } from "../store/trailers.js";

/** A commit of the base that delivered a ticket. */
export interface Landing {
  commit: string;
  id: string;
  textHash: string;
  /** The first release recorded none. */
  origin?: string;
  revertedBy?: string;
}

/** The tickets that were delivered in a range of history. Without an origin, a question is about any ticket with the id. */
export class Landed {
  private readonly byId: Map<string, Landing[]>;

  /** Newest first. */
  constructor(landings: readonly Landing[] = []) {
    this.byId = groupBy(landings, ({ id }) => idKey(id));
  }

  knows(id: string): boolean {
    return this.byId.has(idKey(id));
  }

  /** The ticket's newest landing that still stands. */
  find(id: string, origin?: string | null): Landing | undefined {
    return this.standing(id, origin)[0];
  }

  standing(id: string, origin?: string | null): Landing[] {
    return this.all(id, origin).filter(({ revertedBy }) => !revertedBy);
  }

  /** The commit that reverted the ticket, unless some landing of it still stands. */
  revertOf(id: string, origin?: string | null): string | undefined {
    return this.find(id, origin) ? undefined : this.all(id, origin)[0]?.revertedBy;
  }

  private all(id: string, origin?: string | null): Landing[] {
    const landings = this.byId.get(idKey(id)) ?? [];
    // A follow-up on a pull request names no origin, but keeps the text hash of the round that did.
    const originOf = (landing: Landing): string | undefined =>
      landing.origin ?? landings.find((other) => other.origin && other.textHash === landing.textHash)?.origin;
    return landings.filter((landing) => isSameTicket(originOf(landing), origin));
  }
}

export async function landedIn(git: Git, range: string): Promise<Landed> {
  const texts = await git.fields(["log", "-z", "--format=%H%n%b", DELIVERS_TICKET, range, "--"]);
  if (texts.length === 0) return new Landed();
  const reverts = await revertsIn(git, range);
  const landings = texts.flatMap((text) => {
    const commit = text.slice(0, text.indexOf("\n"));
    const checked = allTrailersIn(text).filter(({ kind }) => kind === "checked");
    return checked.map(({ id, textHash, origin }) => ({
      commit,
      id,
      textHash,
      origin,
      revertedBy: reverts.get(commit),
    }));
  });
  return new Landed(landings);
}

/** The newest commit in a base's history that the merge queue landed, and so no person reviewed. */
export async function lastQueuedIn(git: Git, base: string): Promise<string | null> {
  return (await git.run(["rev-list", "-1", BY_MERGE_QUEUE, base, "--"])) || null;
}
