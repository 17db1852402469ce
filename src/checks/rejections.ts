// A reviewer's "no" holds for the diff that it was about, in later runs too. Checkpoints record it as `Offshoot-Rejected`.

import { NONE } from "../contract/options/options.js";
import { digest } from "../contract/ticket.js";
import { shellWord } from "../contract/wording.js";
import { patchBetween, withoutPositions } from "../git/patch.js";
import { sinceApproval } from "../state/read/approval.js";
import { commitsOfTicket } from "../state/store/trailers.js";
import { reasonIn } from "../workspace/message.js";
import type { Workspace } from "../workspace/workspace.js";
import type { CheckFailure } from "./check.js";
import type { Trees } from "./diff.js";

/** In place of a review's hash, if the reviewer gave no verdict. Such work is not approved, but may be reviewed again. */
const NO_VERDICT = "-";

interface Rejection {
  /** A hash of the diff alone. */
  change: string;
  /** A hash of the role, the ticket and the diff. */
  review: string;
  message: string;
  /** Whether a reviewer has approved the work since. */
  isOutdated: boolean;
}

export class Rejections {
  /** Those of this run, as trailers. */
  readonly added: string[] = [];
  private earlier: Promise<Rejection[]> | undefined;

  constructor(private readonly workspace: Workspace) {}

  async add(trees: Trees, review: string | null): Promise<void> {
    this.added.push(`${await this.hashOfChange(trees)} ${review ?? NO_VERDICT}`);
  }

  async isEmpty(): Promise<boolean> {
    return (await this.stored()).length === 0;
  }

  /**
   * An earlier run's rejection of this diff. `review` is the hash of the review that this run could ask for, or null.
   * Another role or a rewritten ticket is a new question, which the reviewer may answer.
   */
  async find(trees: Trees, review: string | null): Promise<CheckFailure | null> {
    if (await this.isEmpty()) return null;
    const change = await this.hashOfChange(trees);
    const ofChange = (await this.stored()).filter((each) => each.change === change);
    const rejection = ofChange.find((each) => (review === null ? !each.isOutdated : each.review === review));
    if (!rejection) return null;

    const { ticket } = this.workspace.spec;
    const lines = ["An earlier run's reviewer did not approve these very changes.", rejection.message];
    if (review === null) {
      lines.push(
        `Change them, or overrule the reviewer with \`offshoot check ${shellWord(ticket.id)} --reviewer none\`.`,
      );
    }
    return { code: "review-rejected", message: lines.filter(Boolean).join("\n") };
  }

  private stored(): Promise<Rejection[]> {
    this.earlier ??= this.read();
    return this.earlier;
  }

  private async read(): Promise<Rejection[]> {
    const { repo, spec, runtime, start, fork } = this.workspace;
    if (start === fork || runtime.options.reviewer === NONE) return [];
    const commits = await commitsOfTicket(repo.git, [`${fork}..${start}`], spec.ticket.id);
    const recent = sinceApproval(commits).map(({ commit }) => commit);
    return commits.flatMap(({ commit, trailers, body }) => {
      if (trailers.kind !== "checkpoint") return [];
      const rejected = trailers.rejected ?? [];
      return rejected.map((trailer, index) => {
        const [change = "", review = ""] = trailer.split(" ");
        const isWhyItStopped = trailers.stopped === "review-rejected" && index === rejected.length - 1;
        const isOutdated = !recent.includes(commit);
        return { change, review, message: isWhyItStopped ? reasonIn(body) : "", isOutdated };
      });
    });
  }

  /** Without context, so that it stays the same when the base changes the lines beside it. */
  private async hashOfChange({ oldTree, newTree }: Trees): Promise<string> {
    const patch = await patchBetween(this.workspace.repo.git, oldTree, newTree, { context: 0 });
    return digest(withoutPositions(patch), 16);
  }
}

/** Whether one of these trailers is a reviewer's verdict, and not the lack of one. */
export function hasVerdict(rejected: readonly string[]): boolean {
  return rejected.some((trailer) => !trailer.endsWith(` ${NO_VERDICT}`));
}
