import { setTimeout as sleep } from "node:timers/promises";
import type { CheckedCommit } from "../../checks/gate.js";
import { messageOf, UsageError } from "../../contract/errors.js";
import { formatCount } from "../../contract/wording.js";
import { type Base, baseName } from "../../git/base.js";
import { isAncestor } from "../../git/history/history.js";
import { pushLfsObjects } from "../../git/lfs.js";
import { commitAt, headRef } from "../../git/refs/refs.js";
import { branchOfRef, fetchBranch, pushRefs, trackingRef, unshallow } from "../../git/remote/remote.js";
import type { Repo } from "../../git/repository.js";
import { COMMIT_MISSING_AFTER_PUSH } from "../push.js";
import { fastForward, type LocalMove } from "./fast-forward.js";

export type Move =
  | LocalMove
  /** The remote could not lock the branch, as when another push is under way. */
  | { kind: "locked"; cause: string }
  | { kind: "refused"; cause: string }
  /** The remote may have accepted the push, but could not be asked whether it did. */
  | { kind: "unconfirmed"; cause: string };

type RemoteTip = { kind: "fetched"; commit: string } | { kind: "unreachable"; cause: string };

const FETCH_WAITS_MS = [0, 1000, 4000];
// After one of these errors, git does not know whether the remote accepted the push. Most are git's own words, but "did
// not end" and "no time left" come from Offshoot's time limits, in `system/processes` and `git/remote`.
const ANSWER_LOST =
  /hung up|unexpected disconnect|Received disconnect|RPC failed|timed out|too slow|did not end|no time left|failed to report/;
const REF_LOCKED = /cannot lock ref|failed to (lock|update ref)/;

/** The branch that tickets land on. With the `push` option that is the remote's branch, and otherwise this clone's. */
export class BaseBranch {
  /** Maps each commit that this run moved the branch to, to the latest commit before it that somebody else added. */
  private readonly ownMoves = new Map<string, string>();

  private constructor(
    private readonly repo: Repo,
    readonly name: string,
    /** The commit at which the branch was last seen. */
    public latest: Base,
    private readonly isRemote: boolean,
  ) {}

  static async open(repo: Repo, base: Base, push: boolean, signal: AbortSignal): Promise<BaseBranch> {
    const name = branchOfRef(repo, base.ref);
    if (!name || (!push && base.ref !== headRef(name))) {
      throw new UsageError(
        `\`deliver: merge\` moves a branch, and ${baseName(base)} is not a branch of this clone. Set \`base\` to a local branch.`,
      );
    }

    const branch = new BaseBranch(repo, name, base, push);
    if (!push) return branch;

    try {
      await unshallow(repo, signal);
      await branch.refresh(signal);
    } catch (cause) {
      const message = `${name} could not be fetched: ${messageOf(cause)}\nCheck the token, or turn \`push\` off.`;
      throw new UsageError(message, { cause });
    }

    const unpushedRange = `${branch.latest.commit}..${base.commit}`;
    const unpushed = Number(await repo.git.run(["rev-list", "--count", unpushedRange, "--"]));
    if (unpushed !== 0) {
      throw new UsageError(
        `${name} has ${formatCount(unpushed, "commit")} that the remote lacks. Push first, or turn \`push\` off.`,
      );
    }
    return branch;
  }

  async refresh(signal?: AbortSignal): Promise<Base> {
    const { repo, name } = this;
    if (this.isRemote) {
      const commit = await fetchBranch(repo, name, signal);
      if (!commit) throw new Error(`there is no branch ${name} on the remote`);
      this.latest = { ref: trackingRef(repo, name), commit };
    } else {
      const commit = await commitAt(repo.git, headRef(name));
      if (!commit) throw new Error(`there is no branch ${name}`);
      this.latest = { ref: headRef(name), commit };
    }
    return { ...this.latest };
  }

  /** Moves the branch forward, if it is still at the commit that the work was checked against. */
  async advance({ from, id: to }: CheckedCommit, signal: AbortSignal): Promise<Move> {
    const move = await this.move(from, to, signal);
    if (move.kind !== "moved") return move;

    this.ownMoves.set(to, this.beforeOwnMoves(from));
    if (this.latest.commit === from) this.latest = { ...this.latest, commit: to };
    return move;
  }

  /** Steps back from a commit of the branch, past those that this run has landed. */
  beforeOwnMoves(commit: string): string {
    return this.ownMoves.get(commit) ?? commit;
  }

  private move(from: string, to: string, signal: AbortSignal): Promise<Move> {
    if (this.isRemote) return this.push(from, to, signal);
    return fastForward(this.repo, this.name, from, to);
  }

  private async push(from: string, to: string, signal: AbortSignal): Promise<Move> {
    const { repo, name } = this;
    let answer = await pushLfsObjects(repo, to, signal);
    if (answer.kind === "accepted") {
      // Without `replacing`, a push would bring back any commits that somebody has just removed from the branch.
      answer = await pushRefs(repo, [{ ref: headRef(name), to, replacing: from }], signal);
    }

    // The remote's branch shows what happened: a push can succeed although git reports an error, and the reverse.
    const tip = await this.fetchTipWithRetries(signal);
    if (tip.kind === "fetched") {
      if (await isAncestor(repo.git, to, tip.commit)) return this.updateLocalBranch(tip.commit);
      if (tip.commit !== from) return { kind: "behind" };
    } else if (answer.kind === "accepted" || ANSWER_LOST.test(answer.cause)) {
      return { kind: "unconfirmed", cause: tip.cause };
    }

    if (answer.kind === "accepted") return { kind: "locked", cause: COMMIT_MISSING_AFTER_PUSH };
    if (REF_LOCKED.test(answer.cause)) return { kind: "locked", cause: answer.cause };
    return { kind: "refused", cause: answer.cause };
  }

  private async fetchTipWithRetries(signal: AbortSignal): Promise<RemoteTip> {
    let cause = "";
    for (const waitMs of FETCH_WAITS_MS) {
      await sleep(waitMs, null, { signal }).catch(() => {});
      try {
        const { commit } = await this.refresh(signal);
        return { kind: "fetched", commit };
      } catch (error) {
        cause = messageOf(error);
      }
    }
    return { kind: "unreachable", cause };
  }

  /**
   * After a push, fast-forwards this clone's branch to the remote's where that is safe. A failure is only a warning.
   */
  private async updateLocalBranch(remoteTip: string): Promise<Move> {
    const { repo, name } = this;
    const notUpdated = (cause: string): Move => ({
      kind: "moved",
      warning: `The work landed on the remote, but this clone's ${name} was not updated: ${cause}`,
    });

    const localTip = await commitAt(repo.git, headRef(name));
    if (!localTip || localTip === remoteTip) return { kind: "moved", warning: null };
    if (!(await isAncestor(repo.git, localTip, remoteTip))) {
      return notUpdated("the local branch has commits of its own. Run `git pull` to combine the two.");
    }

    try {
      const move = await fastForward(repo, name, localTip, remoteTip);
      if (move.kind === "in-use") return notUpdated(`${move.cause}. Then run \`git pull\`.`);
      if (move.kind === "behind") {
        return notUpdated("another process moved the local branch meanwhile. Run `git pull`.");
      }
      return move;
    } catch (error) {
      return notUpdated(messageOf(error));
    }
  }
}
