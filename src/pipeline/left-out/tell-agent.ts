import type { CheckFailure } from "../../checks/check.js";
import { fenced, listed } from "../../contract/wording.js";
import { type LeftOut, sourcesIn } from "../../workspace/left-out/agent-files.js";

const MOST_NAMED = 30;

/** The message for an agent that has finished, and does not know that these files will not be delivered. */
export function leftOutMessage({ ignoredSources, setupEdits }: LeftOut, hasSchema: boolean): string {
  const paragraphs = ["Some files that you wrote will not be delivered."];
  if (ignoredSources.length > 0) {
    paragraphs.push(
      `Git ignores these:\n${fenced(listed(ignoredSources, MOST_NAMED))}`,
      "If one is part of the work, narrow the rule that `git check-ignore -v FILE` shows, move the file, or add it with `git add -f FILE`.",
    );
  }
  if (setupEdits.length > 0) {
    paragraphs.push(
      `The setup command made these, so your edits to them are left out:\n${fenced(listed(setupEdits, MOST_NAMED))}`,
      "If an edit is part of the work, change what the file is made from. If the file itself belongs in the repository, add it with `git add -f FILE`.",
    );
  }
  paragraphs.push(
    "Leave any other as it is. Never add a secret, build output or an installed dependency.",
    "End with a summary of all your work on the ticket, and then your `Outcome:` line.",
  );
  if (hasSchema) paragraphs.push("Then call the StructuredOutput tool again.");
  return paragraphs.join("\n\n");
}

/** `verify` may fail for the lack of a file that is there when the agent runs it. */
export function withLeftOutHint(failure: CheckFailure, leftOut: LeftOut): CheckFailure {
  const paths = [...sourcesIn(leftOut), ...leftOut.others];
  if (failure.code !== "verify-failed" || paths.length === 0) return failure;
  const hint = `It ran without these, which git ignores or \`setup\` made: ${listed(paths, MOST_NAMED)}. \`git add -f\` adds one to the work.`;
  return { ...failure, message: `${failure.message}\n${hint}` };
}
