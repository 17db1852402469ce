import { type CheckFailure, MAX_LISTED_PATHS } from "../../checks/check.js";
import { fencedCodeBlock, formatList } from "../../contract/wording.js";
import { type LeftOut, leftOutSourceFiles } from "../../workspace/left-out/agent-files.js";

/**
 * Writes the message that tells an agent, which thinks that it has finished, which of its files will not be delivered.
 */
export function leftOutMessage({ ignoredSources, setupEdits }: LeftOut, hasSchema: boolean): string {
  const paragraphs = ["Some files that you wrote will not be delivered."];

  if (ignoredSources.length > 0) {
    paragraphs.push(
      `Git ignores these:\n${fencedCodeBlock(formatList(ignoredSources, MAX_LISTED_PATHS))}`,
      "If one of these files is part of the work, narrow the ignore rule that `git check-ignore -v FILE` shows, move the file, or add it with `git add -f FILE`.",
    );
  }
  if (setupEdits.length > 0) {
    paragraphs.push(
      `The \`setup\` command made these files, so your edits to them are left out:\n${fencedCodeBlock(formatList(setupEdits, MAX_LISTED_PATHS))}`,
      "If an edit is part of the work, change the source that the file is generated from. If the file itself belongs in the repository, add it with `git add -f FILE`.",
    );
  }

  paragraphs.push(
    "If a file that is listed above is not part of the work, do nothing: it stays out of the commit. Never add a secret, build output or an installed dependency.",
    "End with a summary of all your work on the ticket, and then your `Outcome:` line.",
  );
  if (hasSchema) paragraphs.push("Then call the StructuredOutput tool again.");
  return paragraphs.join("\n\n");
}

/**
 * Adds to a `verify` failure a list of the agent's files that are not in the commit, such as ignored ones. They may be
 * why the tests pass in the agent's worktree but fail in a clean checkout.
 */
export function withLeftOutHint(failure: CheckFailure, leftOut: LeftOut): CheckFailure {
  const paths = [...leftOutSourceFiles(leftOut), ...leftOut.others];
  if (failure.code !== "verify-failed" || paths.length === 0) return failure;

  const hint = `\`verify\` ran without these files, which git ignores or \`setup\` made: ${formatList(paths, MAX_LISTED_PATHS)}. To make one part of the work, use \`git add -f FILE\`.`;
  return { ...failure, message: `${failure.message}\n${hint}` };
}
