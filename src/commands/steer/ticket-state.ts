import { type Reason, type RunStatus, STATUS_OF_REASON, type TicketResult } from "../../contract/result.js";
import { clipped, oneLine } from "../../contract/wording.js";
import { readTrailers } from "../../state/store/trailers.js";
import { cleanupWorktree } from "../../worktree/cleanup/cleanup.js";
import { isClaimed } from "../../worktree/record.js";
import type { Project } from "../project.js";
import type { OpenTicket } from "./open-tickets.js";

const LONGEST_CAUSE = 200;

export interface TicketState {
  /** The code of the reason that it stopped with, or one of these. */
  state: Reason["code"] | "running" | "in-shell" | "killed" | "edited" | "checked" | "merged";
  waitsFor: string;
}

/** By its worktree and its branch. The last result counts only while the branch is as that left it. */
export async function stateOf(
  { repo }: Project,
  { branch, tip, record }: OpenTicket,
  last: TicketResult | undefined,
  lastRun: RunStatus["state"] | undefined,
): Promise<TicketState> {
  if (await isClaimed(repo, branch))
    return lastRun === "running"
      ? { state: "running", waitsFor: "its run to end" }
      : { state: "in-shell", waitsFor: "its shell to end" };
  // After a run that finished, what was killed is a shell.
  if (record && record.state !== "idle" && lastRun !== "finished")
    return { state: "killed", waitsFor: "a run to save its files and go on" };
  const cleanup = await cleanupWorktree(repo, { branch, path: record?.path ?? null, dryRun: true });
  if (cleanup.removed) return { state: "merged", waitsFor: "`sweep`" };
  if (last?.landedOn) return { state: "done", waitsFor: `you: it has landed. ${cleanup.reason}` };
  if (last?.reason && cleanup.code === "dirty" && ["nested-repository", "unreadable-file"].includes(last.reason.code))
    return stoppedBy(last.reason);
  const { trailers, body } = tip ? await readTrailers(repo.git, tip) : { trailers: null, body: "" };
  if (cleanup.code === "dirty" || !trailers) return { state: "edited", waitsFor: "a check of your changes" };
  if (last?.reason && last.commit === tip) return stoppedBy(last.reason);
  if (trailers.kind === "checked")
    return {
      state: "checked",
      waitsFor: last?.pullRequest ? `the merge of #${last.pullRequest.number}` : "you to land it",
    };
  const code = Object.keys(STATUS_OF_REASON).find((each): each is Reason["code"] => each === trailers.stopped);
  if (code) return stoppedBy({ code, message: body });
  return trailers.stopped === "killed"
    ? { state: "killed", waitsFor: "a run to go on" }
    : { state: "edited", waitsFor: "a check of its files" };
}

function stoppedBy({ code, message }: Reason): TicketState {
  // A question comes last in what its agent said, and before the advice.
  const paragraphs =
    message.replace(/^The agent (needs an answer|could not finish): /, "").split(/\n\nAnswer (?:with|in) /)[0] ?? "";
  const cause = code === "needs-input" ? paragraphs.split("\n\n").at(-1) : paragraphs.split("\n")[0];
  const lead = code === "needs-input" ? "your answer" : "you";
  return { state: code, waitsFor: `${lead}: ${clipped(oneLine(cause ?? ""), LONGEST_CAUSE)}` };
}
