import { setTimeout as sleep } from "node:timers/promises";
import type { CheckedCommit } from "../../checks/gate.js";
import { messageOf, UsageError } from "../../contract/errors.js";
import { counted } from "../../contract/wording.js";
import { type Base, baseName } from "../../git/base.js";
import { isAncestor } from "../../git/history/history.js";
import { pushLfsObjects } from "../../git/lfs.js";
import { commitAt, headRef } from "../../git/refs/refs.js";
import { branchOfRef, deepen, fetchBranch, pushRefs, trackingRef } from "../../git/remote/remote.js";
import type { Repo } from "../../git/repository.js";
import { fastForward, type LocalMove } from "./fast-forward.js";

export type Move =
  | LocalMove
  /** The remote could not lock the branch, as when another push is under way. */
  | { kind: "locked"; cause: string }
  | { kind: "refused"; cause: string }
  /** The push may well have been taken, but the remote could not be asked. */
  | { kind: "unconfirmed"; cause: string };

const READ_BACK_WAITS_MS = [0, 1000, 4000];
// After these, git does not know what became of a push.
const ANSWER_LOST =
  /hung up|unexpected disconnect|Received disconnect|RPC failed|timed out|too slow|did not end|no time left|failed to report/;

/** The branch that tickets land on: the remote's under `push`, else this clone's. */
export class BaseBranch {
  private constructor(
    private readonly repo: Repo,
    readonly name: string,
    /** Where it was last seen. */
    public latest: Base,
    private readonly isRemote: boolean,
  ) {}

  static async open(repo: Repo, base: Base, push: boolean, signal: AbortSignal): Promise<BaseBranch> {
    const name = branchOfRef(repo, base.ref);
    if (!name || (!push && base.ref !== headRef(name))) {
      throw new UsageError(
        `\`deliver: merge\` moves a branch, and ${baseName(base)} is not a branch of this clone. Set \`base\` to one.`,
      );
    }
    const branch = new BaseBranch(repo, name, base, push);
    if (!push) return branch;
    try {
      await deepen(repo, signal);
      await branch.refresh(signal);
    } catch (cause) {
      const message = `${name} could not be fetched: ${messageOf(cause)}\nCheck the token, or turn \`push\` off.`;
      throw new UsageError(message, { cause });
    }
    const unpushed = Number(
      await repo.git.run(["rev-list", "--count", `${branch.latest.commit}..${base.commit}`, "--"]),
    );
    if (unpushed === 0) return branch;
    throw new UsageError(
      `${name} has ${counted(unpushed, "commit")} that the remote lacks. Push first, or turn \`push\` off.`,
    );
  }

  async refresh(signal?: AbortSignal): Promise<Base> {
    const repo = this.repo;
    const ref = this.isRemote ? trackingRef(repo, this.name) : headRef(this.name);
    const commit = await (this.isRemote ? fetchBranch(repo, this.name, signal) : commitAt(repo.git, ref));
    if (!commit) throw new Error(`there is no branch ${this.name}${this.isRemote ? " on the remote" : ""}`);
    this.latest = { ref, commit };
    return { ref, commit };
  }

  /** Moves the branch forward, if it is still at the commit that the work was checked against. */
  async advance({ from, id: to }: CheckedCommit, signal: AbortSignal): Promise<Move> {
    const move = await (this.isRemote ? this.push(from, to, signal) : fastForward(this.repo, this.name, from, to));
    if (move.kind === "moved" && this.latest.commit === from) this.latest = { ...this.latest, commit: to };
    return move;
  }

  private async push(from: string, to: string, signal: AbortSignal): Promise<Move> {
    const repo = this.repo;
    const errorText =
      (await pushLfsObjects(repo, to, signal)) ??
      // The lease matters if the branch was rewound meanwhile: a plain push would bring the dropped commits back.
      (await pushRefs(repo, [{ ref: headRef(this.name), to, replacing: from }], signal));
    // The remote has the last word: a push can be taken though its answer is lost, and the other way round.
    const { tip, cause } = await this.readBack(signal);
    if (tip && (await isAncestor(repo.git, to, tip))) return { kind: "moved", warning: await this.follow(tip) };
    if (tip && tip !== from) return { kind: "behind" };
    if (!tip && (errorText === null || ANSWER_LOST.test(errorText))) return { kind: "unconfirmed", cause };
    if (errorText === null) return { kind: "locked", cause: "the remote took the push, but does not have the commit" };
    return {
      kind: /cannot lock ref|failed to (lock|update ref)/.test(errorText) ? "locked" : "refused",
      cause: errorText,
    };
  }

  private async readBack(signal: AbortSignal): Promise<{ tip: string | null; cause: string }> {
    let cause = "";
    for (const waitMs of READ_BACK_WAITS_MS) {
      await sleep(waitMs, null, { signal }).catch(() => {});
      try {
        return { tip: (await this.refresh(signal)).commit, cause: "" };
      } catch (error) {
        cause = messageOf(error);
      }
    }
    return { tip: null, cause };
  }

  /** Brings this clone's branch up to the remote's, where that is safe. */
  private async follow(tip: string): Promise<string | null> {
    const { repo, name } = this;
    const local = await commitAt(repo.git, headRef(name));
    if (!local || local === tip) return null;
    const notFollowed = (cause: string): string =>
      `The work landed on the remote, but this clone's ${name} did not follow: ${cause}`;
    if (!(await isAncestor(repo.git, local, tip))) return notFollowed("it has commits of its own.");
    const move = await fastForward(repo, name, local, tip).catch(messageOf);
    if (typeof move === "string") return notFollowed(move);
    if (move.kind === "moved") return move.warning;
    return notFollowed(move.kind === "in-use" ? `${move.cause}, and pull.` : "somebody moved it meanwhile.");
  }
}
