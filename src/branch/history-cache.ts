import { isDeepStrictEqual } from "node:util";
import type { Commit } from "../git/commit.js";
import type { Repo } from "../git/repository.js";
import type { BranchHistory } from "../state/history.js";
import { historyOfNewCommit, readBranchHistory } from "../state/read/branch-log.js";
import type { Position } from "./position.js";

/** Reads a branch's history at most once for each position, and not at all if this run has made its only commit. */
export class HistoryCache {
  private cached: { position: Position; history: Promise<BranchHistory> } | null = null;
  private lastMade: { commit: Commit; parents: readonly string[] } | null = null;

  constructor(
    private readonly repo: Repo,
    private readonly ticketId: string,
  ) {}

  noteMade(commit: Commit, parents: readonly string[]): void {
    this.lastMade = { commit, parents };
  }

  at(position: Position): Promise<BranchHistory> {
    if (this.cached?.position !== position) this.cached = { position, history: this.read(position) };
    return this.cached.history;
  }

  private async read(position: Position): Promise<BranchHistory> {
    const { repo, ticketId, lastMade } = this;
    const isOnlyCommit = lastMade?.commit.id === position.tip && isDeepStrictEqual(lastMade.parents, [position.fork]);
    if (isOnlyCommit) return historyOfNewCommit(repo, ticketId, lastMade.commit, position.fork);
    return readBranchHistory(repo, ticketId, position);
  }
}
