import { UsageError } from "../../contract/errors.js";
import { NONE, verifyOf } from "../../contract/options/options.js";
import type { Reason, TicketResult } from "../../contract/result.js";
import { shellWord } from "../../contract/wording.js";
import { needsReading } from "../../report/evidence.js";
import type { Planned } from "../../tickets/plan.js";
import type { Runtime } from "../../workspace/runtime.js";
import type { Caller } from "../caller.js";

/** What the advice depends on, beyond a ticket's result. */
export interface Setting {
  /** The flags that lead to the same repository, each after a space. */
  where: string;
  /** The command that was typed, if it is known. */
  again: string | null;
  hasVerify: boolean;
}

type Ending = Pick<TicketResult, "id" | "landedOn" | "pullRequest" | "bundle"> & {
  code: Reason["code"] | null;
  /** Whether it has a worktree or a branch. */
  isOpen: boolean;
  /** Set if it changes tests in a way that only a person can accept. */
  hasDoubtfulTests?: boolean;
};

/** The work has passed its checks, and only its delivery failed. */
const UNDELIVERED = ["base-in-use", "base-busy", "base-protected", "sign-failed", "push-refused", "pr-refused"];
/** The files are there to be mended. */
const IN_THE_FILES = ["verify-failed", "no-failing-test", "conflict", "nested-repository", "unreadable-file"];
const BREAKS_RULE = ["out-of-scope", "secret-in-diff", "filtered-file", "diff-too-large"];

const ACCEPT_TESTS = " --test-proof warn";

const YOUR = { answer: "YOUR ANSWER", feedback: "YOUR FEEDBACK", tests: "YOUR TESTS" };

export function refusePlaceholder(text: string | undefined): void {
  if (text && Object.values(YOUR).includes(text)) throw new UsageError(`Put your own words in place of '${text}'.`);
}

/** `flags` and `text` each start with a space. */
export function commandOn(id: string, name: string, flags: string, text = ""): string {
  const words = shellWord(id) + text;
  return `offshoot ${name}${id.startsWith("-") ? `${flags} -- ${words}` : ` ${words}${flags}`}`;
}

/** What to type after a ticket's ending. Null after a landing. */
export function nextCommand(
  { id, code, landedOn, pullRequest, bundle, isOpen, hasDoubtfulTests }: Ending,
  { where, again, hasVerify }: Setting,
): string | null {
  const command = (name: string, flags = ""): string => commandOn(id, name, flags + where);
  const tell = (text: string): string => commandOn(id, "continue", where, ` '${text}'`);
  const logs = (flags: string): string => `offshoot logs${flags} --ticket ${shellWord(id)}${where}`;
  if (landedOn || (code === "done" && !isOpen)) return null;
  if (code === "busy") return logs(" --follow");
  if (code === "not-ready") return again && `${again} --status 'ITS STATUS'`;
  if (code === "blocked") return `offshoot list${where}`;
  if (code === "done") return command("discard");
  if (!isOpen) return code === null || code === "no-change" ? logs("") : again;
  if (code === null && pullRequest) return `gh pr view --web ${shellWord(pullRequest.url)}`;
  if (code === "worktree-failed") return again ?? command("check");
  if (code === null) {
    const verify = hasVerify ? "" : ` --verify '${YOUR.tests}'`;
    return command("check", ` --deliver merge${verify}${hasDoubtfulTests ? ACCEPT_TESTS : ""}`);
  }
  if (code === "tests-weakened") return command("check", ACCEPT_TESTS);
  if (UNDELIVERED.includes(code)) return command("check");
  // Work that broke a rule is in a bundle, and no longer in the worktree.
  if (IN_THE_FILES.includes(code) || (BREAKS_RULE.includes(code) && !bundle))
    return `${command("shell")}; ${command("check")}`;
  if (code === "needs-input") return tell(YOUR.answer);
  return tell(code === "no-change" || code === "review-rejected" ? YOUR.feedback : "Go on.");
}

export function withNextCommands(
  results: TicketResult[],
  plan: readonly Planned[],
  { options, secrets }: Runtime,
  { given = {}, commandLine }: Caller,
): TicketResult[] {
  if (!commandLine) return results;
  const [where, again] = [whereFlags(given), secrets.mask(commandLine)];
  return results.map((result, index) => {
    const { reason, branch, worktreePath, cleanup } = result;
    const isOpen = branch !== null && worktreePath !== null && !cleanup?.removed;
    const hasOwnVerify = plan[index]?.ticket?.verify.some((command) => command !== NONE);
    const hasVerify = Boolean(verifyOf(options) || hasOwnVerify);
    const ending = {
      ...result,
      code: reason?.code ?? null,
      isOpen,
      hasDoubtfulTests: needsReading(result.testChanges),
    };
    return { ...result, next: nextCommand(ending, { where, again, hasVerify }) };
  });
}

export function whereFlags({ repo }: { repo?: string }): string {
  return repo && repo !== "." ? ` --repo ${shellWord(repo)}` : "";
}
