import { join } from "node:path";
import type { CheckedCommit } from "../checks/gate.js";
import { messageOf, UsageError } from "../contract/errors.js";
import { counted } from "../contract/wording.js";
import { type Base, baseName } from "../git/base.js";
import { isAncestor } from "../git/history.js";
import { pushLfsObjects } from "../git/lfs.js";
import { commitAt, headRef, moveRef } from "../git/refs.js";
import { branchOfRef, deepen, fetchBranch, online, pushRefs, trackingRef } from "../git/remote.js";
import { exclusively, gitIn, type Repo } from "../git/repository.js";
import { readIfPresent } from "../system/files.js";
import { listCheckouts } from "../worktree/registry.js";

export type Move =
  | { kind: "moved"; warning: string | null }
  /** Somebody else moved the base first. */
  | { kind: "behind" }
  /** A checkout of the base is in the way. */
  | { kind: "in-use"; cause: string }
  | { kind: "refused"; cause: string };

/** The branch that tickets land on: the remote's under `push`, else this clone's. */
export class BaseBranch {
  private constructor(
    private readonly repo: Repo,
    readonly name: string,
    /** Where it was last seen. */
    public latest: Base,
    private readonly isRemote: boolean,
  ) {}

  static async open(repo: Repo, base: Base, push: boolean): Promise<BaseBranch> {
    const name = branchOfRef(repo, base.ref);
    if (!name || (!push && base.ref !== headRef(name))) {
      throw new UsageError(
        `\`deliver: merge\` moves a branch, and ${baseName(base)} is not a branch of this clone. Set \`base\` to one.`,
      );
    }
    const branch = new BaseBranch(repo, name, base, push);
    if (!push) return branch;
    try {
      await deepen(repo);
      await branch.refresh();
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
    const move = await (this.isRemote ? this.push(from, to, signal) : this.fastForward(from, to));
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
    const tip = (await this.refresh(signal).catch(() => null))?.commit;
    if (tip && (await isAncestor(repo.git, to, tip))) return { kind: "moved", warning: await this.follow(tip) };
    const lostRace = (tip && tip !== from) || /cannot lock ref|failed to (lock|update ref)/.test(errorText ?? "");
    return lostRace
      ? { kind: "behind" }
      : { kind: "refused", cause: errorText ?? "the remote did not confirm the commit" };
  }

  /** Brings this clone's branch up to the remote's, where that is safe. */
  private async follow(tip: string): Promise<string | null> {
    const local = await commitAt(this.repo.git, headRef(this.name));
    if (!local) return null;
    const move = (await isAncestor(this.repo.git, local, tip)) ? await this.fastForward(local, tip) : null;
    if (move?.kind === "moved") return null;
    const cause = move && "cause" in move ? move.cause : "it has commits of its own";
    return `The work landed on the remote, but this clone's ${this.name} did not follow: ${cause}`;
  }

  private fastForward(from: string, to: string): Promise<Move> {
    const repo = this.repo;
    const ref = headRef(this.name);
    return exclusively(repo, async (): Promise<Move> => {
      if ((await commitAt(repo.git, ref)) !== from) return { kind: "behind" };
      const checkouts = await listCheckouts(repo);
      for (const { gitDir, path } of checkouts) {
        // A rebase detaches HEAD, and fails at its end if the branch has moved.
        const rebased = await Promise.all(
          ["rebase-merge", "rebase-apply"].map((folder) => readIfPresent(join(gitDir, folder, "head-name"))),
        );
        if (rebased.includes(`${ref}\n`)) return { kind: "in-use", cause: `it is being rebased in ${path}.` };
      }
      const checkout = checkouts.find((each) => each.ref === ref);
      if (!checkout)
        return (await moveRef(repo.git, ref, from, to)) ? { kind: "moved", warning: null } : { kind: "behind" };

      // Git refuses, and changes nothing, if an edited, untracked or ignored file is in the way.
      const flags = ["--ff-only", "--quiet", "--no-autostash", "--no-overwrite-ignore", "--no-verify-signatures"];
      const config = [
        [`branch.${this.name}.mergeOptions`, ""],
        ["core.sparseCheckout", (checkout.path === repo.path && repo.config.get("core.sparsecheckout")) || "false"],
      ] as const;
      const { code, stderr } = await online(repo, gitIn(repo, checkout)).attempt(["merge", ...flags, to], { config });
      if (code === 0) return { kind: "moved", warning: null };
      if ((await commitAt(repo.git, ref)) !== from) return { kind: "behind" };
      const errorText = stderr.replace(/^(error|fatal): |^(hint:|Please |Aborting).*/gm, "").trim();
      return { kind: "in-use", cause: `it is checked out at ${checkout.path}, where git says: ${errorText}` };
    });
  }
}
