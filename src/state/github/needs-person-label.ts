import type { GitHub } from "../../github/client.js";
import { addIssueLabel, findIssue, isOwnIssue, removeIssueLabel } from "../../github/issues.js";

export const NEEDS_PERSON_LABEL = "offshoot:needs-person";

/**
 * Adds or removes the label that says that an issue needs a person. If the label is right already, nothing is written.
 */
export async function setNeedsPersonLabel(github: GitHub, number: number, needsPerson: boolean): Promise<void> {
  const issue = await findIssue(github, number);
  if (!issue) return;
  if (!(await isOwnIssue(github, issue))) return;

  const hasLabel = issue.labels.some((label) => label.toLowerCase() === NEEDS_PERSON_LABEL);
  if (hasLabel === needsPerson) return;

  github.clearCached(`issue ${number}`);
  if (needsPerson) await addIssueLabel(github, number, NEEDS_PERSON_LABEL);
  else await removeIssueLabel(github, number, NEEDS_PERSON_LABEL);
}
